// A Playwright reporter that ends a run by naming each skipped test and why. A skip without a reason fails the run.

export default class Skips {
  lines = [];
  unexplained = false;

  printsToStdio() {
    return false;
  }

  onTestEnd(test, result) {
    if (result.status !== "skipped" || test.expectedStatus !== "skipped") return;
    const reason = result.annotations.find(({ type }) => ["skip", "fixme"].includes(type))?.description;
    this.unexplained ||= !reason;
    this.lines.push(`*** NOT RUN: ${test.title}: ${reason ?? "no reason is given, which is an error"}`);
  }

  async onEnd() {
    for (const line of this.lines) console.error(`\n${line}`);
    return this.unexplained ? { status: "failed" } : undefined;
  }
}
