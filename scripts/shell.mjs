// Running other programs, the same way on every system.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const isWindows = process.platform === "win32";

/** Ends the script with one line. */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

function spawn(command, args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  return spawnSync(command, args, { cwd: root, shell: isWindows && command === "npm", ...options });
}

/** Its output goes to standard error, which keeps `npm pack --json` and the like clean. */
export function succeeds(command, args, options) {
  return spawn(command, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

export function run(command, args, options) {
  if (!succeeds(command, args, options)) stop(`Failed: ${command} ${args.join(" ")}`);
}

/** What the program prints, or null if it fails. */
export function output(command, args, options) {
  const result = spawn(command, args, { encoding: "utf8", maxBuffer: 2 ** 30, ...options });
  return result.status === 0 ? result.stdout.trim() : null;
}

/** Runs a command that an npm package provides. */
export function runTool(packageName, command, args, options) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[command]), ...args], options);
}

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)))
    .find(existsSync);
}
