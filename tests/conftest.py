from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also test Firefox and WebKit")
    parser.addoption("--fuzz", type=int, default=1_500, help="how many inputs to fuzz with")


def pytest_report_header(config):
    return "engines: Chromium" + ", Firefox, WebKit" * config.getoption("--all-browsers")
