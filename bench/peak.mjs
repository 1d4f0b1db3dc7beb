// Loaded into a measured process, to print its peak memory in kB as it ends.
import { existsSync, readFileSync } from "node:fs";

const STATUS = "/proc/self/status";

/** On Linux, `maxRSS` starts from the size of the process that began this one. */
const peakKb = () =>
  existsSync(STATUS) ? /^VmHWM:\s*(\d+)/m.exec(readFileSync(STATUS, "utf8"))[1] : process.resourceUsage().maxRSS;

process.on("exit", () => console.error(`peak ${peakKb()}`));
