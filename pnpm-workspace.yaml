packages:
  - packages/*
  - apps/*

catalog:
  comlink: ^4.4.2
  immer: ^11.2.26
  ts-pattern: ^5.9.2
  valibot: ^1.6.0

# when-exit ends the process on signals that we handle, a file-size limit's among them.
overrides:
  atomically>when-exit: npm:signal-exit@^3.0.7

# The binaries come in optional packages, so no install script has to run.
ignoredBuiltDependencies:
  - esbuild

# tsdown only needs TypeScript for a declaration mode that we do not use.
peerDependencyRules:
  allowedVersions:
    typescript: "7"
