import fc from 'fast-check';

// One fixed seed, so that a property test passes or fails the same way on every run.
fc.configureGlobal({ seed: 1 });
