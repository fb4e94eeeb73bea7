// What a careful programmer would write by hand: split, Map, and a dense table where it fits.
function encode(text) {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  const names = new Map();
  const codes = new Int32Array(lines.length);
  for (let i = 0; i < lines.length; i++) {
    let code = names.get(lines[i]);
    if (code === undefined) {
      code = names.size;
      names.set(lines[i], code);
    }
    codes[i] = code;
  }
  return { codes, size: names.size };
}

function pairs(sizes) {
  let sum = 0;
  for (const size of sizes) sum += (size * (size - 1)) / 2;
  return sum;
}

function score(a, b) {
  const [rows, columns] = [new Int32Array(a.size), new Int32Array(b.size)];
  const dense = a.size * b.size <= 1 << 22;
  const cells = dense ? new Int32Array(a.size * b.size) : new Map();
  for (let i = 0; i < a.codes.length; i++) {
    const key = a.codes[i] * b.size + b.codes[i];
    rows[a.codes[i]]++;
    columns[b.codes[i]]++;
    if (dense) cells[key]++;
    else cells.set(key, (cells.get(key) ?? 0) + 1);
  }
  const tp = pairs(cells.values());
  return Math.sqrt(tp / pairs(columns)) * Math.sqrt(tp / pairs(rows));
}

const inputs = [...document.querySelectorAll("input")];
const result = document.querySelector("#result");
inputs[1].addEventListener("change", async () => {
  result.dataset.state = "working";
  const texts = await Promise.all(inputs.map((input) => input.files[0].text()));
  result.innerHTML = `<data data-field="fmi" value="${score(...texts.map(encode))}">FMI</data>`;
  result.dataset.state = "done";
});
