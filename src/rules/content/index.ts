import type { AnyRule } from '../define-rule.js';

export const contentRules: AnyRule[] = [];
