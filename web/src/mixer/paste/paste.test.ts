import assert from "node:assert/strict";
import { hex, type Mode } from "../../mixing/color.ts";
import { type Entry, readPaste } from "./paste.ts";

const brief = ({ srgb, label }: Entry) => `${hex(srgb)} ${label}`.trim();

/** A target as its hex and label, a question as its choices, and a fault by its line. */
function read(text: string, mode: Mode = "rgb"): string[] {
  return readPaste(text, () => mode).lines.flatMap((line) => {
    if ("fault" in line) return `line ${line.line}: ${line.fault}`;
    return "choices" in line ? line.choices.map(brief).join(" or ") + "?" : line.entries.map(brief);
  });
}

function allRead(texts: string[], expected: string[]) {
  assert.deepEqual(texts.map((text) => [text, read(text)]), texts.map((text) => [text, expected]));
}

function eachReads(cases: Record<string, string>, mode?: Mode) {
  const found = Object.keys(cases).map((text) => [text, read(text, mode).join("; ")]);
  assert.deepEqual(Object.fromEntries(found), cases);
}

Deno.test("a color can be written in many ways", () => {
  allRead([
    ...[
      "#FF8800",
      "ff8800",
      "#f80",
      "F80",
      "0xFF8800",
      "'FF8800",
      '="FF8800"',
      "#FF8800FF",
      "＃ＦＦ８８００",
    ],
    ...["  #ff8800;  ", "rgb(255, 136, 0)", "RGB (255 136 0)", "rgba(255,136,0,1)", "rgb(100%, 53.3%, 0%)"],
    ...[
      "rgb（255，136，0）",
      "rgb(۲۵۵، ۱۳۶، ۰)",
      "hsl(32, 100%, 50%)",
      "255,136,0",
      "255 136 0",
      "255\t136\t0",
    ],
    ...["(255, 136, 0)", "R: 255, G: 136, B: 0", "RGB: 255, 136, 0", "hwb(32 0% 0%)", "255;136;0"],
  ], ["#FF8800"]);
});

Deno.test("CSS's names are read in any case or spacing", () => {
  assert.deepEqual(read("red\nRebeccaPurple\nsky blue\nbeige"), ["#FF0000", "#663399", "#87CEEB", "#F5F5DC"]);
});

Deno.test("lines and columns as people write them give the same targets", () => {
  allRead([
    "Signal orange, #FF8000\n湖水, teal",
    "#FF8000 Signal orange\nteal 湖水",
    "Signal orange: rgb(255, 128, 0)\n湖水：#008080",
    "Signal orange: 255, 128, 0\n湖水，teal",
    "1. Signal orange, #FF8000\n۲) teal 湖水",
    "- Signal orange (#FF8000)\n- 湖水 - 008080",
    "\ufeffSignal orange\tFF8000\r\n\t\r\n湖水\t008080\r\n",
    "1\tSignal orange\t#FF8000\r2\t湖水\tteal",
    "\t#FF8000\tSignal orange\t\n\t#008080\t湖水\t",
    '"Signal orange";"rgb(255, 128, 0)"\n湖水；teal',
    '"Signal\norange",#FF8000\n湖水，teal',
    "Signal orange,255,128,0\n湖水,0,128,128",
    "Signal orange\t#FF8000\t255\t128\t0\n湖水\t#008080\t0\t128\t128",
    "Week 3\n\nName,Hex,Notes\nSignal orange,FF8000,red\n湖水,008080,",
    "Color\tHex code\nSignal orange\tFF8000\nColor\tHex code\n湖水\t008080",
    "No.,Label,R,G,B\n1,Signal orange,255,128,0\n2,湖水,0,128,128",
    "Name;Blue;Green;Red\nSignal orange;0;128;255\n湖水;128;128;0",
    "Color,RGB\nSignal orange,255, 128, 0\n湖水,0, 128, 128",
    "Name\tHSL\nSignal orange\t30.1°, 100%, 50%\n湖水\t180, 100%, 25.1%",
    "Name\tHex\tHSB\nSignal orange\t#FF8000\t30, 100, 100\n湖水\t#008080\t180, 100, 50",
    "名称，颜色\nSignal orange，#FF8000\n湖水，teal",
    "sep=;\nlabel;color\nSignal orange;#FF8000\n湖水;teal",
    "| Name | Hex |\n|---|---|\n| Signal orange | `#FF8000` |\n| 湖水 | `#008080` |",
  ], ["#FF8000 Signal orange", "#008080 湖水"]);
});

Deno.test("a value wins over a name, which becomes its label", () => {
  allRead([
    "Color\tRGB\nRed\t200, 60, 50\nGreen\t70, 150, 80",
    "Red\t200, 60, 50\nGreen\t70, 150, 80",
    "200  60  50  Red\n 70 150  80  Green",
    "Color\tCode\nRed\tC83C32\nGreen\t469650",
    "Color\tSwatch\nRed\t#C83C32\nGreen\t#469650",
    "Color,R,G,B\nRed,200,60,50\nGreen,70,150,80",
  ], ["#C83C32 Red", "#469650 Green"]);
});

Deno.test("a label never holds the color's numbers", () => {
  allRead([
    "Pigment\tHex\tRGB\nApple\t#C83C32\t200, 60, 50",
    "Apple\t#C83C32\t200, 60, 50",
    "Apple C83C32 rgb(200, 60, 50)",
    "Name,Hex\nApple (#C83C32),#C83C32",
    "Name\tHex\nApple R200 G60 B50\t#C83C32",
    "Apple\t#C83C32\t0, 70, 75, 22",
    "Code\tName\tHex\n101\tApple\t#C83C32",
    "101\tApple\t#C83C32",
  ], ["#C83C32 Apple"]);
});

Deno.test("palette files, style sheets and palette links are read", () => {
  eachReads({
    "GIMP Palette\nName: Orchard\nColumns: 3\n# for the art class\n200  60  50  Ripe Apple":
      "#C83C32 Ripe Apple",
    ";paint.net Palette File\n;Palette Name: Orchard\n;Any remark\nFFc83c32\nFF0000FF": "#C83C32; #0000FF",
    "/* CSS HEX */\n:root {\n  --ripe-apple: #c83c32ff;\n}": "#C83C32 ripe-apple",
    "--apple: oklch(0.62796 0.25768 29.234);\n--stone: oklch(0.59987 0 0);": "#FF0000 apple; #808080 stone",
    "https://coolors.co/c83c32-469650-e6d25a": "#C83C32; #469650; #E6D25A",
    "رنگ\tکد هگز\nسیب\t#C83C32": "#C83C32 سیب",
  });
});

Deno.test("a label may be a number, or resemble a color", () => {
  const labels = ["Red", "Bed", "Brick red", "Pantone 1505", "Sample #1", "Rose, dusty", "<b>=1+1", "Facade"];
  for (const label of [...labels, "1984", "7", "101", "202401", "Rose (dusty)"]) {
    allRead([`${label}\t#123456`, `#123456, ${label}`, `Name,Hex\n${label},123456`], [`#123456 ${label}`]);
  }
});

Deno.test("a row of nothing but colors, written alike, is a list", () => {
  allRead(["red, green, blue", "#f00 #008000 #00f", "ff0000\t008000\t0000ff"], [
    "#FF0000",
    "#008000",
    "#0000FF",
  ]);
  assert.deepEqual(read("Red,Green,Blue\n255,128,0"), ["#FF8000"]);
});

Deno.test("a row that could mean two colors is asked about", () => {
  eachReads({
    "Tomato, red": "#FF6347 red or #FF0000 Tomato?",
    "Apple\t#C83C32\t200, 60, 90": "#C83C32 Apple or #C83C5A Apple?",
    "Name,Hex\nNight,133": "#000133 Night or #113333 Night?",
    "133": "#000133 or #113333?",
    "Moss\t8000": "#008000 Moss?",
    "Blue\t99": "#0000FF 99 or #000099 Blue?",
    "80, 20, 60, CMY": "#50143C or #33CC66?",
    "Name\tColor\tMode\nLeaf\t80, 20, 60\tCMY": "#50143C Leaf or #33CC66 Leaf?",
    "80%, 20%, 60%": "#CC3399 or #33CC66?",
    "7, 200, 60, 50": "#07C83C or #C83C32?",
    "FF0000FF": "#0000FF or #FF0000?",
  });
});

Deno.test("in a CMY lesson, three numbers are asked about unless something says which they are", () => {
  eachReads({
    "80, 20, 60": "#50143C or #33CC66?",
    "200, 20, 60": "#C8143C",
    "RGB\n80, 20, 60": "#50143C",
    "Name,CMY\nLeaf,80,20,60": "#33CC66 Leaf",
    "C,M,Y\n80,20,60": "#33CC66",
    "cmy(80, 20, 60)": "#33CC66",
  }, "cmy");
});

Deno.test("a row can name its own mode, and the others take turns", () => {
  const { lines } = readPaste("Sun, gold, CMY\nteal\nrgb\t#123\n#111 #222", (at) => at % 2 ? "cmy" : "rgb");
  const entries = lines.flatMap((line) => "entries" in line ? line.entries : []);
  assert.deepEqual(entries.map(({ mode, label }) => label + mode), ["Suncmy", "cmy", "rgb", "cmy", "rgb"]);
});

Deno.test("HSB, HSL and CMYK are read in columns, in words and as functions", () => {
  allRead([
    "Name\tH\tS\tB\nLeaf\t120\t100\t60\nPlum\t300\t50\t40",
    "Name,Hue,Saturation,Value\nLeaf,120°,100%,60%\nPlum,300°,50%,40%",
    "Name,H,S,L\nLeaf,120,100,30\nPlum,300,33,30",
    "Name;H;S;B\nLeaf;120,0;100,0;60,0\nPlum;300,0;50,0;40,0",
    "Name,R,G,B,H,S,B\nLeaf,0,153,0,120,100,60\nPlum,,,,300,50,40",
    "Name,R %,G %,B %\nLeaf,0,60,0\nPlum,40,20,40",
    "Name\tHSV\nLeaf\t120, 1, 0.6\nPlum\t300, 50, 40",
    "Name\tColor (HSB)\nLeaf\t120, 100, 60\nPlum\t300, 50, 40",
    "Name,C,M,Y,Blk\nLeaf,100,0,100,40\nPlum,0,50,0,60",
    "Name,C,M,Y,B\nLeaf,100,0,100,40\nPlum,0,50,0,60",
    "Leaf red 0 green 153 blue 0\nPlum cyan 0 magenta 50 yellow 0 black 60",
    "Name,H,S,B\nLeaf,120,100,60\n#663366, Plum",
    "Name\tC\tM\tY\tK\nLeaf\t100\t0\t100\t40\nPlum\t0\t50\t0\t60",
    "Name\tCMYK\tNotes\nLeaf\t100/0/100/40\tfresh\nPlum\t0-50-0-60\tdull",
    "Leaf C100 M0 Y100 K40\nPlum C=0 M=50 Y=0 K=60",
    "Leaf, cmyk(1, 0, 1, 0.4)\nPlum, CMYK: 0%, 50%, 0%, 60%",
    "Leaf hsb(120, 100%, 60%)\nPlum HSV 300, 50, 40",
    "Leaf H120 S100 B60\nPlum H: 300, S: 33, L: 30",
    "Leaf #009900 cmyk(85, 10, 100, 10)\nPlum #663366 hsb(301, 50, 40)",
    "نام؛کد\nLeaf؛#009900\nPlum؛#663366",
    "Color\tHex\tNotes\nLeaf\t#009900\tfresh, like spring\nPlum\t#663366\tdull",
    "Pigment\tHex\tWhere\nLeaf\t#009900\tabove\nPlum\t#663366\tbelow",
  ], ["#009900 Leaf", "#663366 Plum"]);
  eachReads({
    "Navy C100 M80 Y0 K50\nOlive C0 M0 Y100 K50": "#001A80 Navy; #808000 Olive",
    "JASC-PAL\r\n0100\r\n2\r\n0 153 0\r\n102 51 102": "#009900; #663366",
    "/* Hex */\n.Yard-1-hex { color: #009900; }\n/* HSLA */\n.Yard-1-hsla { color: hsla(120, 100, 30, 1); }":
      "#009900 Yard 1",
  });
});

Deno.test("what is like a value never gives way to a name, and numbers under strange headings are not RGB", () => {
  const doubts = {
    "Gold\tD4AF3": "D4AF3",
    "Gold, FF8O00": "FF8O00",
    "Gold, FFFFF": "FFFFF",
    "Navy M80 Y20": "M80 Y20",
    "Navy\t10, 20": "10, 20",
    "Navy\t50%": "50%",
    "Gold\tD4 AF 37": "D4",
    "Gold\tFFD7OO": "FFD7OO",
    "Gold\tOOFFOO": "OOFFOO",
    "Gold\tPMS 871": "871",
    "Gold #D4": "#D4",
    "Name\tColor (Lab)\nRed\t53, 70, 60": "Color (Lab)",
    "Name H S B\nLeaf 120 100 60": "Name H S B",
    "Name\tP\tQ\tZ\nLeaf\t200\t200\t200": "P, Q, Z",
    "Nom;Teinte;Saturation;Clarté\nLeaf;120;100;60": "Teinte, Saturation, Clarté",
    "Name\tLab\nRed\t53, 70, 60": "Lab",
  };
  for (const [text, what] of Object.entries(doubts)) {
    const [line] = readPaste(text, () => "rgb").lines;
    assert.equal("doubt" in line && line.doubt?.what, what, text);
  }
  eachReads({
    "名称\t色相\t饱和度\t亮度\n珊瑚\t16\t100\t66": "#A82D00 珊瑚 or #FF8052 珊瑚?",
    "120°, 100%, 30%": "#004D00 or #009900?",
    "# In HSB\nLeaf 120 100 60": "#78643C Leaf or #009900 Leaf or #33FF33 Leaf?",
    "120, 100, 60 HSV": "#78643C HSV or #009900 HSV or #33FF33 HSV?",
    "Name,C,M,Y,K\nIvory,0,0,1,0": "#FFFFFC Ivory or #FFFF00 Ivory?",
    "hsb(0, 0, 1)": "#030303 or #FFFFFF?",
    "D4AF3\nrgb(0, 153, 0)": "line 1: unreadable; #009900",
    "Coffee, red\nCocoa, teal": "#FF0000 Coffee; #008080 Cocoa",
    "Week 3, red\nFaded, teal": "#FF0000 Week 3; #008080 Faded",
  });
  assert.deepEqual(readPaste("Name,Hex\nGold,D4AF3", () => "rgb").lines, [
    { line: 2, text: "Gold, D4AF3", fault: "unreadable", what: "D4AF3" },
  ]);
});

Deno.test("a bad line is named by its number", () => {
  const faults = {
    unreadable: [
      ...["blurple", "not a bad color", "light red", "constructor", "#12345", "rgb(1, 2)", "Red, #GG0000"],
      ...["Plum\t1.00E+50", "Red, hsb(0, 100)", "Red, cmyk(1, 2)"],
    ],
    outside: ["rgb(300, 0, 0)", "rgb(-5, 0, 0)", "Lime, 0, 256, 0", "0.5, 0.2, 0.1"],
    transparent: ["#ff000080"],
    long: ["x".repeat(81) + ", red"],
  };
  for (const [fault, lines] of Object.entries(faults)) {
    for (const line of lines) {
      allRead([`${line}\nred\n\n${line}`], [`line 1: ${fault}`, "#FF0000", `line 4: ${fault}`]);
    }
  }
  eachReads({
    "Color,Mode\nred,CMY\nteal,CMYK": "#FF0000; line 3: mode",
    '"Two\nlines", red\n"Sun, gold\nblue': "#FF0000 Two lines; line 3: quote",
    "R,G,B\n0.8,0.2,0.1\nN/A,60,50\n200.0,60.0,50.0": "line 2: outside; line 3: unreadable; #C83C32",
  });
});

Deno.test("more than 100 targets are refused", () => {
  const tooMany = (count: number) => readPaste("red\n".repeat(count), () => "rgb").tooMany;
  assert.deepEqual([100, 101, 100_000].map(tooMany), [false, true, true]);
});
