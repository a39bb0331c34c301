import type { quizEngine as english } from "../en/quiz_engine.ts";

const number = new Intl.NumberFormat("ko").format;

export const quizEngine: typeof english = {
  outOfRange: (least, most) => `${number(least)}부터 ${number(most)}까지의 정수를 입력하세요.`,
  options: {
    rangeReversed: "가장 작은 수는 가장 큰 수보다 클 수 없습니다.",
    secondRangeIsWhole: "둘째 수의 범위는 자연수에만 쓸 수 있습니다. 범위를 비우거나 단과 분수를 해제하세요.",
    noOperators: "+, −, ×, ÷ 중에서 하나 이상을 고르세요.",
    tableOutsideRange: "고른 단이 수의 범위를 벗어납니다. 범위를 넓히거나 그 단을 빼세요.",
    tablesNeedProducts: "구구단에는 곱셈이나 나눗셈이 필요합니다. 둘 중 하나를 고르거나 구구단 선택을 해제하세요.",
    tablesWithFractions: "구구단에는 분수를 쓸 수 없습니다. 분수를 끄거나 구구단 선택을 해제하세요.",
    noRoomForFractions: "대분수를 쓰려면 가장 큰 수가 가장 작은 수보다 커야 합니다.",
  },
  tooFew: (available, ways) =>
    `이 설정으로는 ${
      available === 0 ? "문제를 만들 수 없습니다" : `서로 다른 문제를 ${number(available)}개만 만들 수 있습니다`
    }. 다음 중 하나를 해 보세요: ${ways.join(", ")}.`,
  widen: {
    range: "수의 범위 넓히기",
    maxResult: "결과의 최댓값 높이기",
    tables: "단을 더 고르기",
    carrying: "받아올림과 받아내림 제한 풀기",
    operators: "연산 종류 늘리기",
    maxOperators: "한 문제의 연산자 수 늘리기",
    brackets: "괄호 허용하기",
    count: "문제 수 줄이기",
  },
  repeats: (distinct) => `이 설정으로는 서로 다른 문제가 ${number(distinct)}개뿐이어서 순서를 섞어 다시 냅니다.`,
  hints: {
    unreduced: "정답입니다. 더 간단히 나타낼 수도 있습니다.",
    notOption: "보기 중에서 고르세요.",
    notOrder: "1부터 시작해서 서로 다른 번호를 매기세요.",
    notTime: "시각이 아닙니다. 4:35처럼 시와 분을 쓰세요.",
    notRatio: "비는 2 : 3처럼 두 수로 씁니다.",
    simplestRatio: "같은 비이지만 더 간단히 나타낼 수 있습니다.",
    notPoint: "점은 두 수로 나타냅니다. 가로, 세로 순서로 쓰세요.",
    lowest: "크기는 같지만 아직 기약분수가 아닙니다.",
    decimal: "크기는 같습니다. 소수로 쓰세요.",
    fraction: "크기는 같습니다. 분수로 쓰세요.",
    improper: "크기는 같습니다. 7/4처럼 가분수로 쓰세요.",
    mixed: "크기는 같습니다. 1 3/4처럼 대분수로 쓰세요.",
    unreadable: "수가 아닙니다. 7, 2.5, 3/8, 2 3/8처럼 쓰세요.",
  },

  noQuestions: "문제를 찾지 못했습니다. 한 줄에 한 문제씩 쓰세요. 예: 12 + 7 =",
  heading: "제목으로 보고 건너뜀",
  roles: {
    title: "학습지 제목",
    heading: "소제목 또는 지시문(학생에게도 보임)",
    furniture: "이름, 날짜 등으로 보고 건너뜀",
    key: "정답표의 일부",
    continued: "위 문제의 일부",
  },
  unchecked: "학습지에 적힌 답이며, 검산하지 않았습니다",
  disagrees: (stated, answer) => `파일에 적힌 답은 ${stated}이지만 정답은 ${answer}입니다.`,
  guesses: {
    numbered: "각 줄의 첫 수를 문제 번호로 읽었습니다. 식의 일부라면 줄마다 1) 2) 3)처럼 번호를 붙이세요.",
    unnumbered: "각 줄의 첫 수를 식의 일부로 읽었습니다. 문제 번호라면 1) 2) 3)처럼 쓰세요.",
  },
  atColumn: (column, cause) => `${cause} (${column}번째 글자)`,
  unknownCharacter: (found) => `“${found}” 문자는 숫자, 연산자, 괄호가 아닙니다.`,
  mayBeEncoding: (name) => `파일의 인코딩 때문일 수 있습니다. ${name}(으)로 읽었습니다.`,
  problems: {
    lineTooLong: "줄이 최대 길이인 1,000자를 넘습니다.",
    tooDeep: "괄호가 최대 깊이인 50겹을 넘습니다.",
    numberExpected: "수가 빠졌습니다.",
    operatorExpected: "+, × 같은 연산자가 빠졌습니다.",
    unclosedBracket: "이 괄호를 닫는 괄호가 없습니다.",
    unopenedBracket: "이 괄호를 여는 괄호가 없습니다.",
    badNumber: "수의 형식이 잘못되었습니다. 12, 2.5, 3/8, 2'3/8처럼 쓰세요.",
    unclearComma: "이 쉼표의 뜻이 분명하지 않습니다. 소수에는 소수점을 쓰고, 답은 = 뒤에 쓰세요.",
    divisionByZero: "0으로는 나눌 수 없습니다.",
    noOperator: "연산자가 없어서 계산할 것이 없습니다.",
    severalBlanks: "빈칸은 하나만 둘 수 있습니다.",
    blankWithoutResult: "빈칸 문제에는 3 + □ = 7처럼 결과가 있어야 합니다.",
    noSingleAnswer: "빈칸에 알맞은 수가 하나로 정해지지 않습니다.",
    severalEquals: "등호가 여러 개 있습니다. 한 줄에 한 문제씩 쓰세요.",
    mixedUnits: "단위가 서로 맞지 않습니다. 한 종류의 단위를 쓰고, 빈칸에도 단위를 적어 주세요.",
    badPower: "거듭제곱은 밑이 주어져야 하고 지수는 작은 자연수여야 하며, 분수는 괄호로 묶어야 합니다.",
    badRemainder: "나머지는 자연수끼리의 나눗셈에만 쓸 수 있습니다.",
    clockTime: "시각으로 보이는데, 시간 계산은 할 수 없습니다. 나눗셈이라면 ÷를 써 주세요.",
    unclearAnswer: "문제지의 답으로는 채점할 수 없습니다. 수, 시각, 낱말 중 하나로 적으세요.",
    notAsInstructed: "위의 지시문이 요구하는 방식으로는 답할 수 없습니다.",
    longInstructions: "한 문제 위의 지시문이 2,000자 제한보다 깁니다.",
    dateCell: "스프레드시트가 분수를 날짜로 바꾼 것 같습니다. 셀 서식을 텍스트로 바꾸고 다시 입력하세요.",
    unreadPart: "이 줄에는 그림처럼 글자가 아닌 것이 있어 ▣로 표시했습니다. 직접 입력하거나 ▣를 지우세요.",
    damagedText: "일부 글자가 파일의 인코딩과 맞지 않습니다. 파일의 언어를 지정하거나 UTF-8로 저장하세요.",
    unclearKey: "정답이 일부만 있어 어느 문제의 답인지 알 수 없습니다. 문제 번호와 해당 부분의 제목을 적어 주세요.",
    noAnswerGiven: "문장제에는 답이 필요합니다. 끝에 ‘답: 24’처럼 적어 주세요.",
    strayAnswer: "이 답에 해당하는 문제가 위에 없습니다.",
  },

  command: {
    help: `사용법: deno task quiz -n N -m LO HI [-o K] [-c] [-b]   문제 만들기
        deno task quiz --skill ID -n N                  학습 주제로 문제 만들기
        deno task quiz skills                           학습 주제 목록 보기
        deno task quiz solve FILE                       파일의 문제 풀기
        deno task quiz grade QUESTIONS ANSWERS          답안 파일 채점하기

  -n N              문제 수, 1~10000
  -m LO HI          문제에 나오는 모든 수의 범위, 0~1000
  -o K              한 문제의 최대 연산자 수, 1~10 (기본값 1)
  -c                곱셈과 나눗셈 허용
  -b                괄호 허용
  --max-result MAX  각 단계와 답의 최댓값 (기본값 HI × HI, 최소 100)
  --fractions       범위 안의 분수와 대분수 허용
  --level LEVEL     --skill의 단계 (skills 목록 참고)
  --seed SEED       시드와 설정이 같으면 문제도 같음
  --out FILE        파일에 쓰기
  --no-answers      답 빼기
  --decimals        solve에서 소수 문제의 답을 소수로 쓰기
  --language CODE   solve, grade에서 유니코드가 아닌 파일의 언어
  --sheet NAME      solve, grade에서 읽을 통합 문서의 시트
  --help            이 도움말 보기

파일 이름이 -이면 표준 입력을 읽습니다.`,
    usage: (form) => `사용법: deno task quiz ${form}`,
    unknownFlag: (found, known) => `알 수 없는 인수입니다: "${found}". 쓸 수 있는 인수: ${known}`,
    required: (flag, accepts) => `${flag} 옵션은 필수입니다. 값은 ${accepts}입니다.`,
    missingValue: (flag, accepts) => `${flag} 옵션에 값이 없습니다. 값은 ${accepts}입니다.`,
    badValue: (flag, accepts, found) => `${flag} 옵션의 값은 ${accepts}입니다. 입력한 값: "${found}"`,
    wholeNumber: (least, most) => `${least}부터 ${most}까지의 정수`,
    range: (least, most) => `${least}부터 ${most}까지의 정수 두 개(작은 수 먼저)`,
    fileName: "파일 이름",
    skillId: "학습 주제의 ID 하나 또는 쉼표로 구분한 여러 개 (deno task quiz skills 참고)",
    levelNeedsSkill: "--level은 --skill과 함께 써야 합니다.",
    notWithSkill: (flag) => `--skill은 수를 스스로 정하므로 ${flag} 옵션과 함께 쓸 수 없습니다.`,
    fractionsNeedRoom: "--fractions 옵션을 쓰려면 범위(-m)의 둘째 수가 첫째 수보다 커야 합니다.",
    oneStandardInput: "두 파일 중 하나만 표준 입력(-)으로 할 수 있습니다.",
    encoding: (name) => `참고: 파일을 ${name}(으)로 읽었습니다. 글자가 깨졌다면 --language로 언어를 지정하세요.`,
    whichSheet: (names) => `통합 문서에 시트가 여러 개 있습니다. --sheet로 하나를 고르세요: ${names}`,
    noSuchSheet: (name, names) => `내용이 있는 "${name}" 시트가 없습니다. 있는 시트: ${names}`,
    cannotRead: (cause) => `파일을 읽을 수 없습니다: ${cause}.`,
    cannotWrite: (cause) => `파일을 쓸 수 없습니다: ${cause}.`,
    notFound: "그런 파일이나 폴더가 없습니다",
    isFolder: "파일이 아니라 폴더입니다",
    notPermitted: "권한이 없습니다",
    note: (line, text) => `${line}번째 줄: 참고: ${text}`,
    warning: (line, text) => `${line}번째 줄: 경고: ${text}`,
    error: (line, text) => `${line}번째 줄: 오류: ${text}`,
    unanswered: (numbers) => `답이 없어 오답으로 처리한 문제: ${numbers}`,
    strayAnswer: "이 답에 해당하는 문제가 없습니다.",
  },
};
