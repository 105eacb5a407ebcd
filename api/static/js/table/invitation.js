import { button, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";

/** @param {Game} game */
export function showInvitation(game) {
  const invitation = new Remote(async () => {
    const [{ code, link }, picture] = await Promise.all([game.get("/invite"), game.getFile("/invite.svg")]);
    return { code, link, qr: `data:image/svg+xml,${encodeURIComponent(await picture.text())}` };
  });
  async function shutOthersOut() {
    await game.post("/code", {});
    await game.post("/revoke", {});
    await invitation.load();
    notify("The other phones must join again, with the new code.");
  }
  return openSheet(
    "Invite other phones",
    () => () =>
      invitation.show(({ code, link, qr }) => [
        h("img.qr", { src: qr, alt: "A QR code of the link below" }),
        h("p.code", null, code),
        h("p.link", null, link),
        hint(
          "Scan it, or open the address on the same Wi-Fi and type the code. Anyone with the code can take any seat.",
        ),
        game.known.role === "table" && button("New code, and shut the others out", shutOthersOut, "quiet"),
      ]),
  );
}
