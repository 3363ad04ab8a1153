"""Tells `scripts/test` when all that failed was a few tests in browsers, which it then runs once more.

A page moves at its own pace, so such a test can lose a race that no player would. No other test may.
"""

import pytest

#: The exit status, and the most failures that can still be bad luck.
TRY_AGAIN, AT_MOST = 75, 3


def pytest_collection_modifyitems(items):
    for item in items:
        if {"chromium", "visitor"} & set(getattr(item, "fixturenames", ())):
            item.add_marker("browser")


def pytest_sessionfinish(session, exitstatus):
    if exitstatus == pytest.ExitCode.TESTS_FAILED and not session.shouldfail:
        stats = session.config.pluginmanager.get_plugin("terminalreporter").stats
        failures = stats.get("failed", []) + stats.get("error", [])
        if 0 < len(failures) <= AT_MOST and all("browser" in report.keywords for report in failures):
            session.exitstatus = TRY_AGAIN
