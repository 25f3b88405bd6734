// Finds the CSS that the oldest Safari lacks. What is inside `@supports` has been asked for first.

import { data, isSupported, namesLacking, rule } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTION = /([\w-]+)\(/g;
const KEYWORD = /(?<![\w-])[a-z][a-z-]*(?![\w(-])/g;
const UNIT = /\b\d+([a-z]+)\b/g;
const QUOTED = /"[^"]*"|'[^']*'/g;

const descendants = (feature) =>
  Object.entries(feature).flatMap(([name, child]) =>
    name === "__compat" ? [] : [[name, child], ...descendants(child)],
  );
const newFunctions = namesLacking(descendants(types));

export default rule((report, source) => {
  const isAskedFor = (node) => source.getAncestors(node).some(({ name }) => name === "supports");
  const need = (node, name, feature) => isSupported(feature) || isAskedFor(node) || report(node, name);

  function checkProperty(node) {
    const { property } = node;
    if (isSupported(properties[property])) return;
    if (!isSupported(properties[property], "-webkit-")) return report(node, property);
    const isTwinned = source.getParent(node).children.some((other) => other.property === `-webkit-${property}`);
    if (!isTwinned) report(node, property, `Put -webkit-${property} beside it.`);
  }

  // As text, since a custom property's value is not parsed.
  function checkValue(node) {
    const value = source.getText(node.value).replace(QUOTED, "");
    const property = properties[node.property];
    for (const [, name] of value.matchAll(FUNCTION)) if (newFunctions.has(name)) report(node, `${name}()`);
    for (const [, unit] of value.matchAll(UNIT)) need(node, `the unit ${unit}`, types.length[unit]);
    if (!isSupported(property)) return;
    for (const [word] of value.matchAll(KEYWORD)) need(node, `${node.property}: ${word}`, property?.[word]);
  }

  return {
    "Rule Rule, Rule Atrule": (node) => report(node, "nested rules"),
    Atrule: (node) => need(node, `@${node.name}`, atRules[node.name]),
    Feature: (node) => need(node, `(${node.name})`, atRules[node.kind]?.[node.name]),
    PseudoClassSelector: (node) => need(node, `:${node.name}`, selectors[node.name]),
    PseudoElementSelector: (node) => need(node, `::${node.name}`, selectors[node.name]),
    Declaration(node) {
      if (isAskedFor(node)) return;
      checkProperty(node);
      checkValue(node);
    },
  };
});
