// The output checker. It accepts every right output, and does not compare it with the jury's.
//
//   Kattis:   check INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT
//   testlib:  check INPUT OUTPUT ANSWER [REPORT [-appes]]

// Reads a test, and checks the jury's answer as strictly as a contestant's. That also proves that
// the test has an answer.
static Test read_test(const std::string& input_path, const std::string& answer_path) {
  std::ifstream input_file(input_path);
  std::ifstream answer_file(answer_path, std::ios::binary);
  require(input_file && answer_file, Verdict::kJudgeError, "the input or the answer cannot be read");

  std::string what_is_bad = "the input is invalid: ";
  try {
    InputReader input(input_file);
    Test test(input);
    what_is_bad = "the jury's answer is bad: ";
    TokenReader answer(answer_file);
    test.check(answer);
    return test;
  } catch (const Ruling& ruling) {
    throw Ruling{Verdict::kJudgeError, what_is_bad + ruling.reason};
  }
}

// Replaces the ruling with a judge error if its report cannot be written.
static void write_report(const std::string& path, const std::string& text, Ruling& ruling) {
  std::ofstream report(path);
  if (!(report << text << std::flush)) ruling = {Verdict::kJudgeError, "cannot write " + path};
}

static int check_for_kattis(const std::vector<std::string>& arguments) {
  Ruling ruling = {Verdict::kJudgeError, "expected INPUT ANSWER FEEDBACK_DIR"};
  if (arguments.size() >= 3) {
    try {
      Test test = read_test(arguments[0], arguments[1]);
      TokenReader output(std::cin);
      ruling = {Verdict::kRight, test.check(output)};
    } catch (const Ruling& fault) {
      ruling = fault;
    }
    write_report(arguments[2] + "/judgemessage.txt", ruling.reason + '\n', ruling);
  }

  std::cerr << ruling.reason << '\n';
  if (ruling.verdict == Verdict::kJudgeError) return static_cast<int>(ruling.verdict);
  return ruling.verdict == Verdict::kRight ? kKattisAccepted : kKattisRejected;
}

// Drops the options that testlib passes with a value. None of them changes a verdict here.
static std::vector<std::string> without_options(const std::vector<std::string>& arguments) {
  const std::set<std::string> options = {"--testset", "--group", "--testOverviewLogFileName",
                                         "--testMarkupFileName", "--testCase", "--testCaseFileName"};
  std::vector<std::string> kept;
  for (size_t i = 0; i < arguments.size(); i++) {
    if (options.count(arguments[i]) > 0 && i + 1 < arguments.size()) {
      i++;
    } else {
      kept.push_back(arguments[i]);
    }
  }
  return kept;
}

static std::string xml_report(const Ruling& ruling) {
  const char* const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  const std::map<char, std::string> escapes = {
      {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}};
  std::string xml = "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"";
  xml += outcomes[static_cast<int>(ruling.verdict)];
  xml += "\">";
  for (char character : ruling.reason) {
    xml += escapes.count(character) ? escapes.at(character) : std::string(1, character);
  }
  return xml + "</result>\n";
}

static int check_for_testlib(const std::vector<std::string>& all_arguments) {
  std::vector<std::string> arguments = without_options(all_arguments);
  bool wants_xml = arguments.size() == 5 && (arguments[4] == "-appes" || arguments[4] == "-APPES");

  Ruling ruling = {Verdict::kJudgeError, "expected INPUT OUTPUT ANSWER [REPORT [-appes]]"};
  if (arguments.size() == 3 || arguments.size() == 4 || wants_xml) {
    try {
      Test test = read_test(arguments[0], arguments[2]);
      std::ifstream output_file(arguments[1], std::ios::binary);
      require(output_file.is_open(), Verdict::kMalformed, "the output cannot be read");
      TokenReader output(output_file);
      output.skip_byte_order_mark();
      ruling = {Verdict::kRight, test.check(output)};
    } catch (const Ruling& fault) {
      ruling = fault;
    }
    if (arguments.size() > 3) {
      write_report(arguments[3], wants_xml ? xml_report(ruling) : ruling.reason, ruling);
    }
  }

  const char* const prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
  int status = static_cast<int>(ruling.verdict);
  std::cerr << prefixes[status] << ' ' << ruling.reason << '\n';
  return status;
}

int main(int count, char* words[]) {
  std::ios::sync_with_stdio(false);
  std::vector<std::string> arguments(words + 1, words + count);
  return TESTLIB ? check_for_testlib(arguments) : check_for_kattis(arguments);
}
