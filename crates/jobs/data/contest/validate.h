// The input validator. It reads a test from standard input, and has no use for arguments.
int main() {
  std::ios::sync_with_stdio(false);
  try {
    InputReader input(std::cin);
    require(Test(input).has_answer(), Verdict::kJudgeError,
            "the contest promises an answer, but this input has none");
    return TESTLIB ? 0 : kKattisAccepted;
  } catch (const Ruling& ruling) {
    std::cerr << (TESTLIB ? "FAIL " : "") << ruling.reason << '\n';
    return TESTLIB ? static_cast<int>(Verdict::kJudgeError) : kKattisRejected;
  }
}
