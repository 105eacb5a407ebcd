// What a party does only now and then.

import { currentParty } from "../net/party.js";
import { enterParty, forgetParty, knownParties } from "../storage/known_parties.js";
import { button, footer, page, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { askText, openSheet } from "../ui/sheets.js";
import { showInvitation } from "../views/invitation.js";
import { showChanges } from "./changes.js";

/** @param {Party} party @returns {View} */
export function partyScreen(party) {
  const summary = new Remote(() => party.summary());
  const reload = () => summary.load();
  const goTo = (/** @type {KnownParty} */ other) => (enterParty(other), (location.hash = "#/"));
  const others = knownParties().filter(({ id, shutOut }) => id !== party.known.id && !shutOut);
  return () =>
    page(
      (currentParty() ?? party).known.name,
      "#/",
      summary.show(({ name, code }) => [
        row("Invite a friend", `By QR code, link or the code ${code}.`, () => showInvitation(party)),
        row("Rename the party", null, () => rename(party, name).then(reload)),
        row("Changes", "To its cards, games and name, with Undo.", () => showChanges(party).then(reload)),
        h("h2", null, "Who is in"),
        row("Change the code", "Phones that are in stay in.", () => changeCode(party, false).then(reload)),
        row("Shut the other phones out", "They need the new code to come back.", () =>
          changeCode(party, true).then(reload),
        ),
        row("Leave the party", "Only this phone leaves.", () => leave(party, code)),
      ]),
      others.length > 0 && [
        h("h2", null, "This phone's other parties"),
        others.map((other) => row(other.name, null, () => goTo(other))),
      ],
    );
}

/** @param {Party} party @param {string} value */
async function rename(party, value) {
  const name = await askText("Rename the party", "What is it called?", "Rename it", { value, maxlength: 40 });
  if (name && name !== value) await party.post("/name", { name });
}

/** @param {string} title @param {Child} about @param {string} action @returns {Promise<boolean | undefined>} */
const isMeant = (title, about, action) =>
  openSheet(title, (done) => () => [
    about,
    footer(
      button("Not now", () => done(false)),
      button(action, () => done(true), "primary"),
    ),
  ]);

/** @param {Party} party @param {boolean} revoke */
async function changeCode(party, revoke) {
  const effect = revoke
    ? "Every other phone must join the party again. A game that it is already in stays open to it."
    : "Phones that are in stay in.";
  const about = h("p", null, `The old code and its QR code stop working, for good. ${effect}`);
  if (!(await isMeant("A new code?", about, revoke ? "Shut them out" : "Change it"))) return;
  const { code } = await party.post("/code", {});
  if (revoke) await party.post("/revoke", {});
  notify(`The party's code is now ${code}.`);
}

/** @param {Party} party @param {string} code */
async function leave(party, code) {
  const about = [
    h("p", null, "Its cards and games stay. To come back you need its code:"),
    h("p.code", null, code),
  ];
  if (!(await isMeant(`Leave ${party.known.name}?`, about, "Leave the party"))) return;
  forgetParty(party.known.id);
  location.hash = "#/";
}
