const [x, y] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(BigInt);
console.log(x <= y ? "B" : "A");
