// Reads a file of each format at its limit, and at a tenth of it. Each is read by a fresh process, whose peak memory
// and processor time include starting Deno and loading the reader.
import { Buffer } from "node:buffer";
import process from "node:process";
import { report } from "./report.ts";

const MB = 1024 * 1024;
const GOAL_MB = 200;

async function read(path, holds) {
  const { openFile } = await import("../../routes/_files/open_file.ts");
  const opened = await openFile(Deno.readFileSync(path), 20 * MB, { reader: "en" });
  if (opened.code) throw new Error(opened.code);
  const [{ text }] = opened.sheets;
  if (holds === "names") {
    return (await import("../../routes/classes/name_list/read_names.ts")).readNames(text).names.length;
  }
  const { POINT_NOTATION, readLines } = await import("../../engines/maths/mod.ts");
  return readLines(text, POINT_NOTATION).reduce((count, { kind }) => count + (kind === "question"), 0);
}

async function compare() {
  const { listItem, run, wordFile } = await import("../support/docx.ts");
  const { workbookFile } = await import("../support/workbook.ts");
  const { unzipSync } = await import("fflate");
  const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index + 1));
  const sum = (n) => `${n % 997} × ${n % 13} + ${n % 89} =`;
  const text = (count) => rows(count, (n) => `${n}. ${sum(n)}`).join("\n");
  const book = (format) => (count) => workbookFile(format, { Sums: rows(count, (n) => [`${n}. ${sum(n)}`]) });
  const unpacked = (bytes) => Object.values(unzipSync(bytes)).reduce((total, { length }) => total + length, 0);
  const formats = [
    ["UTF-8 text", MB, (count) => Buffer.from(text(count))],
    ["Windows-1252 text", MB, (count) => Buffer.from(text(count), "latin1")],
    ["text for the command", 20 * MB, (count) => Buffer.from(text(count))],
    ["Word", 8 * MB, (count) => wordFile(rows(count, (n) => listItem(run(sum(n)))).join("")), unpacked],
    [".xlsx", 2 * MB, book("xlsx"), unpacked],
    [".ods", 2 * MB, book("ods"), unpacked],
    [".xls", MB, book("xls")],
    [
      "names",
      MB / 4,
      (count) => Buffer.from(`No,Last name,First name\n${rows(count, (n) => `${n},Moss,Ida`).join("\n")}`),
    ],
  ];
  const path = Deno.makeTempFileSync();
  for (const [name, limit, make, sizeOf = ({ length }) => length] of formats) {
    let count = 2000;
    for (let step = 0; step < 2; step++) count = Math.floor(count * 0.98 * limit / sizeOf(make(count)));
    for (const part of [0.1, 1]) {
      const bytes = make(Math.floor(count * part));
      Deno.writeFileSync(path, bytes);
      const args = ["run", "-A", "--quiet", import.meta.filename, path, name];
      const { stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
      const { found, megabytes, seconds } = JSON.parse(new TextDecoder().decode(stdout));
      const size = `${(sizeOf(bytes) / MB).toFixed(2)} MB`;
      report(`${name}, ${size}, ${found} read`, `${megabytes} MB, ${seconds} s`, `under ${GOAL_MB} MB`);
    }
  }
  Deno.removeSync(path);
}

/** On Linux the peak that `resourceUsage` gives may be the parent's, from before the fork. */
function peakKilobytes() {
  if (Deno.build.os !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))[1]);
}

if (Deno.args.length === 0) await compare();
else {
  const found = await read(...Deno.args);
  const { user, system } = process.cpuUsage();
  const seconds = ((user + system) / 1e6).toFixed(1);
  console.log(JSON.stringify({ found, megabytes: Math.round(peakKilobytes() / 1024), seconds }));
}
