import { Party } from "../net/party.js";
import { button, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";

const ABOUT_A_GAME = "Anyone with the code can take any seat.";
const ABOUT_A_PARTY = "Anyone with the code can open the party's cards and games, now and next week.";

/** @param {Game | Party} to */
export function showInvitation(to) {
  const game = to instanceof Party ? undefined : to;
  const invitation = new Remote(async () => {
    const asked = to instanceof Party ? to.get("/invite") : to.get("/invite");
    const [{ code, link }, picture] = await Promise.all([asked, to.getFile("/invite.svg")]);
    return { code, link, qr: `data:image/svg+xml,${encodeURIComponent(await picture.text())}` };
  });
  async function shutOthersOut() {
    await game?.post("/code", {});
    await game?.post("/revoke", {});
    await invitation.load();
    notify("The other phones must join again, with the new code.");
  }
  return openSheet(
    game ? "Invite other phones" : "Invite a friend",
    () => () =>
      invitation.show(({ code, link, qr }) => [
        h("img.qr", { src: qr, alt: "A QR code of the link below" }),
        h("p.code", null, code),
        h("p.link", null, link),
        hint(
          "Scan it, or open the address on the same Wi-Fi and type the code. ",
          game ? ABOUT_A_GAME : ABOUT_A_PARTY,
        ),
        game?.known.role === "table" && button("New code, and shut the others out", shutOthersOut, "quiet"),
      ]),
  );
}
