// With the parts of the shell that keep work. They need the stand-ins of `tab.js`.
export { Address, workAtAddress } from "../../www/page/address.ts";
export { Autosave } from "../../www/page/autosave.ts";
export * as shelf from "../../www/page/storage/shelf.ts";
export * from "./source.js";
