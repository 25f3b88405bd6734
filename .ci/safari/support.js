// What the oldest Safari that the site supports can do, by MDN's compatibility data.

import { createRequire } from "node:module";

export const FLOOR = "16.4";
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isReached = (version) =>
  typeof version === "string" && version.replace("≤", "").localeCompare(FLOOR, "en", { numeric: true }) <= 0;

const holds = (support, prefix) =>
  isReached(support.version_added) &&
  !isReached(support.version_removed) &&
  !support.flags &&
  !support.alternative_name &&
  support.prefix === prefix;

/** On an iPhone, which has a little less than a Mac. What MDN does not list is not a browser's, and passes. */
export function isSupported(feature, prefix) {
  const support = feature?.__compat?.support.safari_ios;
  return !support || [support].flat().some((span) => holds(span, prefix));
}

/** From pairs of a name and a feature: the names of which no feature is supported. */
export function namesLacking(pairs) {
  const supported = new Set(pairs.filter(([, feature]) => isSupported(feature)).map(([name]) => name));
  return new Set(pairs.map(([name]) => name).filter((name) => !supported.has(name)));
}

/** An ESLint rule. `visitors` is given a function that reports a feature, unless the rule's options excuse it. */
export function rule(visitors) {
  return {
    meta: { schema: [{ type: "array" }] },
    create(context) {
      const [excused] = context.options;
      const report = (node, name, advice = "") => {
        const [property] = name.split(": "); // To excuse a property is to excuse its values.
        if (excused.includes(name) || excused.includes(property)) return;
        context.report({ node, message: `Safari ${FLOOR} lacks ${name}. ${advice}`.trim() });
      };
      return visitors(report, context.sourceCode);
    },
  };
}
