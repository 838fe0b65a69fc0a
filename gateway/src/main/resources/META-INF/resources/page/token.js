// Asks for the gateway's token, once for all the calls that wait for it.
import { byId } from "./view.js";

let asking = null;

export function askForToken(refused) {
  asking ??= new Promise((resolve, reject) => {
    const [dialog, field] = [byId("token"), byId("token-text")];
    byId("token-note").textContent = refused
      ? "The server refused that token. Check it and try again."
      : "Whoever runs the server has it. This tab keeps it until you close it.";
    field.value = dialog.returnValue = "";
    dialog.onclose = () => {
      asking = null;
      if (dialog.returnValue) resolve(field.value.trim());
      else reject(new Error("this server needs a token; try again to enter it"));
    };
    dialog.showModal();
  });
  return asking;
}
