// One after another, so that each has the machine to itself.
for (const name of ["engine", "start-up", "trail", "bridge-files", "election"])
  await import(`./${name}.ts`);

export {};
