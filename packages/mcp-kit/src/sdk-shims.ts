// Takes the place of the SDK's Node shims in bundles. Those bring a JSON Schema validator, a third of the
// bundle, that the SDK uses only for elicitation and for tools registered by JSON Schema. We use neither.
export const { process } = globalThis;

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("The SDK's JSON Schema validator is left out of this build.");
  }
}
