// The errors of Clang that a judge's GCC is known not to give. Any other is the program's own.

/** The name must be whole, since a misspelt header is an error everywhere. */
const headersOfGcc = [
  /bits\/(extc|stdtr1c)\+\+\.h/,
  /ext\/(algorithm|functional|hash_map|hash_set|numeric|rope)/,
  /ext\/pb_ds\/(detail\/standard_policies|hash_policy|priority_queue|tag_and_trait|trie_policy)\.hpp/,
  /tr1\/unordered_(map|set)/,
  /([einpstwx]mmintrin|x86intrin|quadmath)\.h/,
];

/** Some sites supply these, and the command does not check a program for want of them either. */
const headersOfSites = [/atcoder\/\w+/, /boost\/.+/];

const missing = (headers: RegExp[]): RegExp =>
  new RegExp(`'(${headers.map(({ source }) => source).join("|")})' file not found`);

/** Each error, and what to say of it. $1 is the pattern's first group. */
const known: [error: RegExp, excuse: string][] = [
  [missing(headersOfGcc), "It includes GCC's $1, which this page lacks."],
  [missing(headersOfSites), "It includes $1, which some sites supply and this page lacks."],
  [
    /undefined template '__gnu_pbds::(\w+)/,
    "It uses GCC's $1, which this page lacks. Use a standard container.",
  ],
  [/__float128 is not supported/, "It uses GCC's __float128, which this page lacks."],
  [
    /^\S+\.cpp:.*variable-sized object may not be initialized/,
    "GCC can give an array of variable length its values, and Clang cannot. Fill it in a loop.",
  ],
  [
    /^\S+\.c:.*function definition is not allowed here/,
    "Only GCC allows a function inside another. Move it outside.",
  ],
];

function excuseForOne(error: string): string | undefined {
  const [pattern, excuse = ""] = known.find(([pattern]) => pattern.test(error)) ?? [];
  return pattern?.exec(error)?.[0].replace(pattern, excuse);
}

/** There is an excuse only if every error has one. */
export function excuseFor(errors: string): string | undefined {
  const excuses = (errors.match(/^\S+ (fatal )?error: .*/gm) ?? []).map(excuseForOne);
  return excuses.includes(undefined) ? undefined : excuses[0];
}

export const onlyAsC23 =
  "It compiles only as C23, which GCC takes by default from release 15 on. An older one gives " +
  "errors like these. For bool, include <stdbool.h>.";
