// One after another, so that each has the machine to itself.
for (const name of ["engine", "start-up", "trail"]) await import(`./${name}.ts`);

export {};
