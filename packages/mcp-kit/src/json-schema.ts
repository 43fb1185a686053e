import * as z from 'zod';

export interface JsonSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
}

const converted = new WeakMap<z.ZodType, JsonSchema>();

/** The schema in the subset of JSON Schema that every client accepts, without bytes that tell a model nothing. */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  const known = converted.get(schema);
  if (known) return known;

  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema: node }) {
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      // Nobody needs telling that an offset or a count is not negative.
      if (node.type === 'integer' && node.minimum === 0 && node.maximum === undefined) delete node.minimum;
      // The dispatcher still enforces these, and explains them when they are broken.
      delete node.additionalProperties;
      delete node.propertyNames;
      delete node.minLength;
      delete node.maxLength;
      delete node.pattern;
    },
  });
  converted.set(schema, json as JsonSchema);
  return json as JsonSchema;
}
