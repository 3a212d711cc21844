// Builds the page and serves it.
import "./build.mjs";
import { root } from "./shell.mjs";

const { preview } = await import("vite");
const server = await preview({
  root,
  configFile: false,
  appType: "mpa",
  preview: { port: Number(process.env.PORT ?? 4173) },
});
server.printUrls();
