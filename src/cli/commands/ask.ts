import type { Command } from 'commander';

export function addAskCommand(_program: Command): void {}
