from tests.evening.conftest import gather  # noqa: F401
from tests.phones.conftest import party, tireless  # noqa: F401
