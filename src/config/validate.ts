import * as z from 'zod';
import { UsageError } from '../common/errors.js';
import { suggestion } from '../common/nearest.js';

function keysAt(schema: z.core.$ZodType, [step, ...rest]: PropertyKey[]): string[] {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional)
    return keysAt(schema.unwrap(), step === undefined ? [] : [step, ...rest]);
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (!(schema instanceof z.ZodObject)) return [];
  const shape: Record<PropertyKey, z.core.$ZodType> = schema.shape;
  return step === undefined ? Object.keys(shape) : keysAt(shape[step]!, rest);
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodType, nameOf: (path: string) => string): string {
  const path = issue.path.join('.');
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0]!;
    return `${nameOf(path ? `${path}.${key}` : key)} is not a setting. ${suggestion(key, keysAt(schema, issue.path))}`.trim();
  }
  const [alternative] =
    issue.code === 'invalid_union'
      ? (issue.errors.find(([first]) => first && first.code !== 'invalid_type') ?? issue.errors[0] ?? [])
      : [issue];
  if (alternative?.code === 'invalid_value') {
    const values = alternative.values.map(String);
    return `${nameOf(path)} is not valid: expected one of ${values.join(', ')}.`;
  }
  const { code, message } = alternative ?? issue;
  // Zod's own messages start with a label, such as "Invalid input: ".
  const problem = code === 'custom' ? message : message.replace(/^(?:Invalid|Too) [^:]*: /, '');
  return `${nameOf(path)} is not valid: ${problem.replace(/\.$/, '')}.`;
}

/** Checks a value against a schema. `nameOf` words a setting's path as the user wrote it. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, nameOf: (path: string) => string): T {
  // Compiling a parser costs more than one parse.
  const result = schema.safeParse(value, { jitless: true });
  if (result.success) return result.data;
  throw new UsageError(explain(result.error.issues[0]!, schema, nameOf), { cause: result.error });
}
