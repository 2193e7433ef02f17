// A table's links, for its host: as text, and as codes for a phone's camera.

import { button, make, picture } from "./dom.js";
import { post } from "./requests.js";

const IS_LOCAL = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

export async function drawLinks(host) {
  const { links } = await post("/api/links", { host });
  const rows = links.map(({ name, address, code }) => {
    const field = make("input", { readonly: "", value: address, "aria-label": `Link for ${name}` });
    const copy = () => (field.select(), navigator.clipboard?.writeText(address) ?? document.execCommand("copy"));
    const drawn = make("div", { class: "code", role: "img", "aria-label": `QR code for ${name}`, hidden: "" }, picture(code));
    const open = make("a", { class: "button", href: address, target: "_blank" }, "Open");
    return make("li", {}, make("strong", {}, name), field, make("div", { class: "buttons" }, button("Copy", copy), button("QR code", () => drawn.toggleAttribute("hidden")), open), drawn);
  });
  const reach = " These work on this machine only. For others, serve with --host 0.0.0.0, and open this page by the machine's address.";
  return [make("p", { class: "faint" }, "Whoever has a link plays that seat and sees its secrets.", IS_LOCAL && reach), make("ul", { class: "links" }, rows)];
}
