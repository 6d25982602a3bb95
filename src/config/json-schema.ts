import * as z from 'zod';
import { BUILT_IN_RULES } from '../rules/index.js';
import { configSchema, ruleLevel, ruleLevels } from './schema.js';

type Schema = z.core.JSONSchema.BaseSchema;

const SETTINGS = { target: 'draft-7', io: 'input', unrepresentable: 'any' } as const;
const LEVEL = { $ref: '#/definitions/level' };

/** Leaves out what says nothing to an editor: an integer's own bounds, and translations. */
function tidy({ jsonSchema }: { jsonSchema: Schema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  delete jsonSchema.fr;
}

function partOf(schema: z.ZodType): Schema {
  const { $schema: _dialect, ...part } = z.toJSONSchema(schema, { ...SETTINGS, override: tidy });
  return part;
}

/** A JSON config has no rules of its own, so the schema can name every rule and its options. */
function rulesSchema(): Schema {
  const properties = BUILT_IN_RULES.map(({ id, title, options = z.strictObject({}) }): [string, Schema] => [
    id,
    {
      description: `${typeof title === 'object' ? title.en : title}.`,
      anyOf: [LEVEL, { type: 'array', items: [LEVEL, partOf(options)], minItems: 1, maxItems: 2 }],
    },
  ]);
  return {
    description: ruleLevels.description!,
    type: 'object',
    properties: Object.fromEntries(properties),
    additionalProperties: false,
  };
}

/** The JSON Schema of a JSON config, as published in `schema.json`. */
export function configJsonSchema(): Schema {
  const rules = z.unknown().meta({ $ref: '#/definitions/rules' }).optional();
  const { overrides } = configSchema.shape;
  const schema = configSchema.omit({ customRules: true }).extend({
    rules,
    overrides: z.array(overrides.unwrap().element.extend({ rules })).optional().describe(overrides.description!),
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'lint-site config',
    ...partOf(schema),
    definitions: { level: partOf(ruleLevel), rules: rulesSchema() },
  };
}
