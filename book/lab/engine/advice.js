// What clang's commonest complaints mean, in words that a beginner can act on.

/** @type {Record<string, RegExp>} the standard functions that a beginner may reach for */
const HEADERS = {
  "math.h": /^(a?(sin|cos|tan)h?|atan2|sqrt|pow|exp|log\d*|hypot|f(abs|min|max|mod)|floor|ceil|round|M_PI)$/,
  "stdio.h": /^(puts|putchar|scanf|[fs]n?printf|fputs|fflush|stdout|stderr)$/,
  "stdlib.h": /^(s?rand|[mc]alloc|free|exit|abort|RAND_MAX)$/,
  "string.h": /^(str(len|cmp|cpy)|mem(cpy|set))$/,
  "assert.h": /^assert$/,
};

/** @type {Record<string, string>} words of other languages */
const IN_C = {
  not: "!",
  elif: "else if",
  True: "true",
  False: "false",
  let: "a type, such as double",
  var: "a type, such as double",
  max: "fmax",
  min: "fmin",
  print: "printf",
  pi: "M_PI",
  Pi: "M_PI",
  PI: "M_PI",
};

/** @type {(name: string, otherwise: string, meant?: string) => string} */
function unknown(name, otherwise, meant) {
  const header = Object.keys(HEADERS).find((it) => HEADERS[it].test(name));
  if (header) return `${name} needs the line #include <${header}> above it.`;
  if (name === "abs") return "abs is for whole numbers, and needs #include <stdlib.h>. For a double, write fabs.";
  if (Object.hasOwn(IN_C, name)) return `C has no ${name}. Write ${IN_C[name]}.`;
  return meant ? `Nothing here is named ${name}. Did you mean ${meant}?` : otherwise;
}

const NOT_CALLED = "A function's name needs () after it, or it is not called.";

const aType = (/** @type {string} */ type) =>
  /^(const )?(double|float|int|long|unsigned int)$/.test(type) ? "a number" : `a ${type.replace(/^const /, "")}`;

/** @type {(wanted: string, given: string) => string} */
function mismatch(wanted, given) {
  if (given.includes("(")) return NOT_CALLED;
  if (wanted.replace(/^const /, "") === `${given} *`)
    return `This needs the address of a ${given}. Write & before its name.`;
  const [needs, has] = [aType(wanted), aType(given)];
  const remedy =
    needs === "a number" && has === "a vec2"
      ? "Take its .x, its .y or its length, or keep it in a vec2."
      : needs === "a vec2" && has === "a number"
        ? "A vec2 takes two numbers, as in (vec2){x, y}."
        : "Check the types, and the order of any arguments.";
  return `This needs ${needs}, but gets ${has}. ${remedy}`;
}

const MEANT = "(?:.*did you mean '(\\w+)')?";

/** @type {[pattern: string, sentence: (...parts: string[]) => string][]} the first that matches is used */
const RULES = [
  ["^expected ';' in 'for'", () => "A for needs two semicolons, as in for (int i = 0; i < 10; i++)."],
  ["^expected ';'|a ; (?:is )?missing", () => "A ; is missing. End the statement on this line with one."],
  [
    `^(?:call to undeclared|implicit declaration of) (?:library )?function '(\\w+)'${MEANT}`,
    (name, meant) =>
      unknown(name, `There is no function named ${name}. Check its spelling, or define it above this line.`, meant),
  ],
  [
    `^use of undeclared identifier '(\\w+)'${MEANT}`,
    (name, meant) =>
      unknown(
        name,
        `Nothing here is named ${name}. Check its spelling. If it is new, put its type before it, as in double ${name}.`,
        meant,
      ),
  ],
  [
    `^unknown type name '(\\w+)'${MEANT}`,
    (name, meant) => unknown(name, `There is no type named ${name}. Check its spelling and its capitals.`, meant),
  ],
  ["^undefined symbol: (setup|frame)$", (name) => `A sketch needs a function void ${name}(void), and this has none.`],
  [
    "^initializer element is not a compile-time constant",
    () =>
      "Outside a function, a variable can start only with plain numbers, as in {1, 2}. Or set it inside a function.",
  ],
  ["^undefined symbol: (\\w+)", (name) => `${name} is declared, but has no body. Write it, or check its spelling.`],
  [
    "^redefinition of '(\\w+)'",
    (name) => `${name} is declared twice. To change its value, leave out the type. For a new one, choose another name.`,
  ],
  [
    "the task asks for (.*)",
    (head) => `The function must keep the types that the checker calls it with: ${head.replace(/["']$/, "")}.`,
  ],
  [
    "^conflicting types for '(\\w+)'",
    (name) => `${name} is declared elsewhere with other types. Give it the types that it began with.`,
  ],
  [
    `^no member named '(\\w+)' in '([^']+)'${MEANT}`,
    (member, type, meant) =>
      `A ${type} has no field named ${member}. ${
        meant ? `Did you mean ${meant}?` : /vec2/.test(type) ? "It has only x and y." : "Check its spelling."
      }`,
  ],
  ["^member reference type '.*' is not a pointer", () => "This is not a pointer. Write . in place of ->."],
  ["^member reference type '.*' is a pointer", () => "This is a pointer. Write -> in place of the dot."],
  [
    "^member reference base type '([^']+)'",
    (type) => `Before the dot stands ${aType(type)}, which has no fields. Take out the dot and the name after it.`,
  ],
  [
    "^too (few|many) arguments to function call, expected (\\d+), have (\\d+)",
    (which, wanted, given) =>
      `This function takes ${wanted} ${wanted === "1" ? "argument" : "arguments"}, and has ${given} here. ${
        which === "few"
          ? "Add what is missing"
          : "Take out the rest, or if it wants a vec2, join an x and a y with vec2_of(x, y)"
      }.`,
  ],
  [
    "^too (few|many) arguments to function call, (?:expected )?single argument",
    () => "This function takes one argument. Give it just one.",
  ],
  ["^passing '([^']+)'.* to parameter of incompatible type '([^']+)'", (given, wanted) => mismatch(wanted, given)],
  ["^returning '([^']+)'.* incompatible result type '([^']+)'", (given, wanted) => mismatch(wanted, given)],
  ["^(?:initializing|assigning to) '([^']+)'.* incompatible type '([^']+)'", mismatch],
  [
    "^invalid (?:operands|argument type).*'(?:const )?vec2'",
    () => "C's operators do not work on a vec2. Use the library's functions, or work with its .x and .y.",
  ],
  [
    "^invalid operands.*'(?:double|float)'",
    () =>
      "This operator is only for whole numbers. For a remainder of doubles use fmod(x, y), and for a power pow(x, y).",
  ],
  [
    "^called object type '([^']+)'",
    (type) => `Before a ( stands ${aType(type)}, not a function. To multiply, write * between them.`,
  ],
  [
    "^invalid (?:suffix|digit) '([^']+)'",
    (rest) => `A number runs into ${rest}. To multiply, write * between them. A number has one dot at the most.`,
  ],
  ["^excess elements in array", () => "This list has more items than its array has room for. Raise the size in [ ]."],
  [
    "^excess elements in",
    () =>
      "These braces hold too many values. Write a decimal with a dot, as in 0.5, since a comma separates two values.",
  ],
  [
    "^suggest braces around",
    () =>
      "A field that is a vec2 or a struct lacks braces of its own, as in {{x, y}, …}, so the values may slip a place.",
  ],
  ["^missing field '(\\w+)'", (name) => `These braces run out before ${name}, so that and the rest are zero.`],
  ["^expression is not assignable", () => "Only a variable can stand left of =. To compare, write ==."],
  ["^cannot assign to variable '(\\w+)'", (name) => `${name} is const, so it cannot change. Take out its const.`],
  ["^subscripted value is not an array", () => "Only an array takes [ ]. The components of a vec2 are .x and .y."],
  [
    "^function definition is not allowed here",
    () => "A function cannot be defined inside another. Move it out, or write its steps in place.",
  ],
  ["^expected '\\(' after '(\\w+)'", (word) => `The condition after ${word} needs round brackets: ${word} (…).`],
  [
    "^expected expression",
    () =>
      "A value is missing on this line. Look for an operator or a comma with nothing after it. " +
      "Bare braces work only in a declaration; elsewhere put the type before them, as in (vec2){x, y}.",
  ],
  ["^expected '[)}\\]]'", () => "Two things stand side by side here. Is a comma or an operator missing between them?"],
  [
    "^expected identifier|^expected parameter declarator|^type specifier missing",
    () => "A declaration should begin here, with a type and a name. Is this line outside its function's braces?",
  ],
  ["^unterminated /\\* comment", () => "The /* on this line begins a comment that never ends. Add its */."],
  [
    "^(?:unexpected character|character <U|non-ASCII|treating Unicode)",
    () => "This line has a character that C cannot read, perhaps pasted in. Type the line again.",
  ],
  [
    "^invalid preprocessing directive",
    () => "In C, # does not begin a comment. Write // for a comment, or check the word after the #.",
  ],
  ["^'([^']+)' file not found", (file) => `There is no header named ${file}. Check its spelling, and its .h.`],
  [
    "^non-void function",
    () => "This function can end without giving its result. Every way through it needs a return with a value.",
  ],
  [
    "^variable '(\\w+)' is uninitialized when used within its own",
    (name) =>
      `The type before ${name} makes a new variable, with no value yet. To change the old one, take the type out.`,
  ],
  ["^base of member reference is a function|^address of function", () => NOT_CALLED],
  [
    "^incompatible pointer to integer conversion passing 'char",
    () => "This needs a number, but gets text. One letter goes in single quotes, as in 'A', and a colour is 0xRRGGBB.",
  ],
  [
    "^adding '[^']+' to a string|^format string is not a string literal",
    () => 'C does not join text with +. Put %d or %g in the text and the value after it, as in "Score %d", score.',
  ],
  [
    "^variable '(\\w+)' is (?:uninitialized|used uninitialized)",
    (name) => `${name} is used before it has a value. Give it one where it is declared.`,
  ],
  ["^using the result of an assignment as a condition", () => "A single = sets a variable. To compare, write ==."],
  ["^(if|for|while) (?:statement|loop) has empty body", (word) => `The ; ends this ${word} at once. Take it out.`],
  [
    "^format specifies type '[^']+' but the argument has type '([^']+)'",
    (type) => `This format does not suit a ${type}. Print a double with %g, an int with %d, and a vec2's .x and .y.`,
  ],
  [
    "^declaration shadows",
    () =>
      "This makes a new variable, which hides an earlier one of the same name. To use that one, declare it only once.",
  ],
  ["^unused variable '(\\w+)'", (name) => `Nothing uses ${name} yet. That does no harm.`],
];

/**
 * A complaint that has no rule keeps its own first line.
 * @param {string} complaint
 */
export function plainly(complaint) {
  const [line] = complaint.split("\n");
  for (const [pattern, sentence] of RULES) {
    const found = RegExp(pattern).exec(line);
    if (found) return sentence(...found.slice(1));
  }
  return line;
}
