// A Number is a double, so 2^53 + 1 is read as 2^53.
// Smallest failure: 9007199254740993 9007199254740992
const [x, y] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log(x <= y ? "B" : "A");
