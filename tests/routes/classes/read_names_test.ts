import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { readNames } from "../../../routes/classes/name_list/read_names.ts";

const THREE = ["Ida Moss", "Jon Park", "Kit Ruiz"];

describe("a list of names", () => {
  const forms = {
    "typed, with blank lines and odd spaces": "\n Ida  Moss\u00a0\r\rJon Park\nKit Ruiz\n\n",
    "typed on one line": "Ida Moss, Jon Park, Kit Ruiz",
    "numbered under a title": "Year 4 Owls\n1) Ida Moss\n2. Jon Park\n(3) Kit Ruiz\nTotal: 3",
    "with bullets": "My pupils:\n- Ida Moss\n• Jon Park\n* Kit Ruiz",
    "with a title, a heading and more columns":
      "Register,,\n,,\nNo.,Student Name,DOB\n1,Ida Moss,1/2/19\n2,Jon Park,\n3,Kit Ruiz,3/4/19",
    "in two columns, the family name first":
      "Surname\tForename\tParent name\nMoss\tIda\tA Moss\nPark\tJon\tB Park\nRuiz\tKit\tC Ruiz",
    "with Name beside First name": "sep=;\r\nName;First name\r\nMoss;Ida\r\nPark;Jon\r\nRuiz;Kit",
    "in two blocks of columns": "No,Name,Sex,No,Name,Sex\n1,Ida Moss,F,3,Kit Ruiz,F\n2,Jon Park,M,,,",
    "in two numbered blocks with no heading": "1,Ida,Moss,3,Kit,Ruiz\n2,Jon,Park",
    "typed in two numbered columns": "1. Ida Moss     3. Kit Ruiz\n2. Jon Park",
    "under Boys and Girls": "Girls\tBoys\nIda Moss\tKit Ruiz\nJon Park",
    "in groups under titles": "Red table\nIda Moss\nGroup 2 (1)\nJon Park\nOwls:\nKit Ruiz",
    "in groups, under headings": "First name,Last name\nRed table,\nIda,Moss\nJon,Park\nBlue table,\nKit,Ruiz",
    "in groups side by side": "Red table\tBlue table\nIda Moss\tJon Park\n\nGreen table\tSet 4\nKit Ruiz",
    "in groups, one a line": "Red table: Ida Moss, Jon Park\nTeam B: Kit Ruiz",
    "under a title with a teacher's name": "Class 4: Mrs Lee\nIda Moss\nJon Park\nKit Ruiz",
    "under Girls, and then Boys": "Girls\nIda Moss\nBoys\nJon Park\nKit Ruiz",
    "among a grade book's other rows":
      "Last Name,First Name,Quiz\nDate,,4 May\nPoints Possible,,9\nMoss,Ida,7\nPark,Jon,8\nRuiz,Kit,6\nClass average,,7",
    "beside their numbers": "Student #,Student,Pupil name\n7,S07,Ida Moss\n8,S08,Jon Park\n9,S09,Kit Ruiz",
    "quoted twice, and after a space": 'First name, Last name\n"""Ida""", "Moss"\n“Jon”, "Park"\nKit, Ruiz',
    "whole, beside their first names": "Name,First name\nIda Moss,Ida\nJon Park,Jon\nKit Ruiz,Kit",
    "beside a preferred name": "First name,Last name,Preferred first name\nIda,Moss,I\nJon,Park,Jo\nKit,Ruiz,Kitty",
    "in two tables with their columns in another order": "Name,Age\nIda Moss,8\nAge,Name\n9,Jon Park\n8,Kit Ruiz",
    "with no heading, among other columns":
      "17|Ida Moss|F|i@example.org\n18|Jon Park|M|j@example.org\n19|Kit Ruiz|F|k@example.org",
    "in two columns with no heading": "Ida,Moss,Owls\nJon,Park,Owls\nKit,Ruiz,Owls",
    "between a labelled title and a total": "Name:,Owls\nNo,Pupil\n1,Ida Moss\n2,Jon Park\n3,Kit Ruiz\nTotal,3",
    "with its heading repeated on each page": 'Name,Class\n"Ida Moss",4\nName,Class\nJon Park,4\nKit Ruiz,4',
  };
  for (const [form, text] of Object.entries(forms)) {
    it(`is read when ${form}`, () => assert.deepEqual(readNames(text).names, THREE));
  }

  it("keeps a comma, a quotation mark or a digit that belongs to one name", () => {
    const names = ["Ida Moss", "Jon Park, Jr.", 'Kit "K Ruiz', "Ida Moss 2", "=1+1"];
    assert.deepEqual(readNames(names.join("\n")).names, names);
  });

  it("writes a Chinese or Korean name from two columns as it is said", () => {
    assert.deepEqual(readNames("姓,名\n赵,小雨\n孙,亮").names, ["赵小雨", "孙亮"]);
    assert.deepEqual(readNames("번호,성,이름\n1,김,하늘\n2,박,바다").names, ["김하늘", "박바다"]);
  });

  it("keeps a Hungarian family name first, and a whole name's comma", () => {
    assert.deepEqual(readNames("Keresztnév;Vezetéknév\nIda;Moha\nJános;Park").names, ["Moha Ida", "Park János"]);
    assert.deepEqual(readNames("Name\nMoss, Ida\nPark, Jon").names, ["Moss, Ida", "Park, Jon"]);
  });

  it("finds a Chinese or Korean family name with no heading, on either side and however common", () => {
    for (
      const text of [
        "赵,小雨\n孙,亮\n王,芳芳",
        "小雨,赵\n亮,孙\n芳芳,王",
        "赵小雨,女\n孙亮,男\n王芳芳,女",
        "赵小雨、孙亮、王芳芳",
      ]
    ) {
      assert.deepEqual(readNames(text).names, ["赵小雨", "孙亮", "王芳芳"]);
    }
    assert.deepEqual(readNames("1,김,하늘\n2,김,바다\n3,김,나무").names, ["김하늘", "김바다", "김나무"]);
    assert.deepEqual(readNames("孙亮,男\n李华,女").names, ["孙亮", "李华"]);
  });

  it("finds nobody in headings alone, and two in two whole names on a line", () => {
    for (const text of ["Name", "ID,Last name,First name\r\n", "Class 4\n学号,姓名"]) {
      assert.deepEqual(readNames(text).names, []);
    }
    assert.deepEqual(readNames("Ida Moss, Jon Park").names, THREE.slice(0, 2));
  });

  it("knows a group's title in each language, and a name that is like one", () => {
    const titles = ["Top set", "Year 3", "1. csoport", "Piros asztal", "第一组", "紅隊", "1모둠", "3조"];
    const names = ["Asztalos Ida", "Jo House", "Kit Stable", "Ida Moss (Red table)", "김영조", "鲁班", "Al", "Bo"];
    const { names: found, leftOut } = readNames(names.map((name, at) => `${titles[at]}\n${name}`).join("\n"));
    assert.deepEqual([found, leftOut], [names, titles]);
    assert.deepEqual(readNames("Red table,Blue table\nIda,Kit\nJon,Lu").names, ["Ida", "Jon", "Kit", "Lu"]);
    assert.deepEqual(readNames("Red team\nBlue team").names, ["Red team", "Blue team"]);
  });

  it("says what it left out, and when it guessed the order of two columns", () => {
    assert.deepEqual(readNames("Class 4\nIda Moss\nJon Park").leftOut, ["Class 4"]);
    assert.deepEqual(readNames("Ida Moss,4,Al Moss\nJon Park,4,Bea Park").leftOut, ["Al Moss", "Bea Park"]);
    assert(readNames("Moss\tIda\nPark\tJon").isOrderGuessed);
  });

  it("never throws, and accounts for every row that has a name in it", async () => {
    const piece = fc.constantFrom(...'Ida,Name,Last name,Total,1.,7, ,;,\t,姓,赵,|,",""'.split(","), ",", "\n", "\r");
    const noise = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
    const property = fc.property(noise, noise, (above, below) => {
      const text = `${above}\nZed Quill\n${below}`;
      const list = readNames(text);
      if (list === "openQuote") return assert(text.includes('"'));
      assert(list.names.every(Boolean));
      // Inside quotes it may be one cell of a row that has its own name.
      assert(text.includes('"') || [...list.names, ...list.leftOut].some((line) => line.includes("Zed Quill")));
    });
    await fc.assert(property, { seed: 15, numRuns: 2000 });
  });
});
