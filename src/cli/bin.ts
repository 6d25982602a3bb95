#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, V8 can keep the code that it compiles for the next run. It must be asked before that code is loaded.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();

await import('./main.js');
