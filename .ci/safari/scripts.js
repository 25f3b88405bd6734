// Finds the globals, members and events that the oldest Safari lacks.
//
// It knows no types. So of anything but a global it checks only calls, and finds a method only if nothing in
// that Safari has one of its name.

import { data, isSupported, namesLacking, rule } from "./support.js";

const { builtins } = data.javascript;
const INSTANCES = { document: "Document", navigator: "Navigator", screen: "Screen", window: "Window" };
const ITERATOR = "CallExpression[callee.property.name=/^(keys|values|entries|matchAll)$/][callee.object.name!=Object]";

// An iterator's methods have names as common as `take`, so they are looked for only on an evident one.
const { Iterator: iteratorMethods, ...others } = builtins;
const interfaces = [...Object.values(data.api), ...Object.values(others)].filter((each) => isSupported(each));
const newMembers = namesLacking(interfaces.flatMap(Object.entries));
const globalNamed = (name) => builtins[name] ?? data.api[name] ?? data.api.Window[name];

export default rule((report, source) => {
  const globals = new Set(source.scopeManager.globalScope.through.map(({ identifier }) => identifier));
  const isGlobal = (node) => globals.has(node) || source.isGlobalReference(node);

  function checkMember(member) {
    const { object, property, parent } = member;
    const owner = isGlobal(object) && globalNamed(INSTANCES[object.name] ?? object.name);
    const known = owner?.[`${property.name}_static`] ?? owner?.[property.name];
    if (known && !isSupported(known)) report(property, `${object.name}.${property.name}`);
    if (!known && parent.callee === member && newMembers.has(property.name)) report(property, `.${property.name}()`);
  }

  function checkEvent({ arguments: [type] }) {
    if (newMembers.has(`${type.value}_event`)) report(type, `the event ${type.value}`);
  }

  return {
    Identifier: (node) => isGlobal(node) && !isSupported(globalNamed(node.name)) && report(node, node.name),
    "MemberExpression[computed=false][property.type=Identifier]": checkMember,
    [`MemberExpression > ${ITERATOR}.object`]: ({ parent: { property } }) =>
      isSupported(iteratorMethods[property.name]) || report(property, `an iterator's .${property.name}()`),
    "CallExpression[callee.name=addEventListener], CallExpression[callee.property.name=addEventListener]": checkEvent,
  };
});
