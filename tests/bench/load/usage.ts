/** A process's resident memory, and the processor time that all its threads have used. */
export async function usageOf(pid) {
  const { stdout } = await new Deno.Command("ps", { args: ["-o", "rss=,time=", "-p", `${pid}`] }).output();
  const [kibibytes, time] = new TextDecoder().decode(stdout).trim().split(/\s+/);
  const seconds = time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  const processorMs = Deno.build.os === "linux" ? linuxProcessorMs(pid) : seconds * 1000;
  return { megabytes: Math.round(kibibytes * 1024 / 1e6), processorMs };
}

/** Linux's `ps` gives whole seconds, while its own table has hundredths. */
function linuxProcessorMs(pid) {
  const [user, system] = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ").slice(11);
  return (Number(user) + Number(system)) * 10;
}
