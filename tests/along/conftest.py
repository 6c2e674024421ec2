from tests.phones.conftest import party, tireless  # noqa: F401
