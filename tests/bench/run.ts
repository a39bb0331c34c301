// Runs each benchmark in a process of its own, so that none inherits another's heap. Arguments pick them by name.
const folder = import.meta.dirname;
const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith("_bench.ts")).sort();
const chosen = names.filter((name) =>
  Deno.args.length === 0 || Deno.args.some((word) => `_${name}`.includes(`_${word}`))
);
if (chosen.length === 0) {
  console.error(`No benchmark matches. There are: ${names.map((name) => name.replace("_bench.ts", "")).join(", ")}.`);
  Deno.exitCode = 2;
}
for (const name of chosen) {
  console.log(`\n${name.replace("_bench.ts", "")}`);
  const { success } = await new Deno.Command(Deno.execPath(), { args: ["run", "-A", "--quiet", `${folder}/${name}`] })
    .spawn().status;
  if (!success) Deno.exitCode = 1;
}
