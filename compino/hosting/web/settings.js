// Jupyter would compile a checker for each plugin's settings, a tenth of its start. Here nobody can edit them.

/** Leaves the checker's other job, which is to fill in the defaults. */
export function trustSettings(Validator) {
  // Its two engines would each compile the schema of all schemas as it is made.
  for (const engine of ["_composer", "_validator"]) {
    Object.defineProperty(Validator.prototype, engine, { get: () => ({ addSchema() {} }), set() {} });
  }
  Validator.prototype.validateData = (plugin) => {
    plugin.data = { user: {}, composite: withDefaults({}, plugin.schema, plugin.schema) };
    return null;
  };
}

function withDefaults(value, rule, schema) {
  const { properties = {}, items } = { ...schema.definitions?.[rule.$ref?.split("/").at(-1)], ...rule };
  if (Array.isArray(value)) return items ? value.map((item) => withDefaults(item, items, schema)) : value;
  if (typeof value !== "object" || value === null) return value;
  for (const [name, inner] of Object.entries(properties)) {
    const given = name in value ? value[name] : structuredClone(inner.default);
    if (given !== undefined) value[name] = withDefaults(given, inner, schema);
  }
  return value;
}
