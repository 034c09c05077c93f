"""An analyst's kind can declare what the skill kinds do: checks, history, and an order of landing."""

import pytest
from corehub import warehouse
from corehub.errors import UsageError
from corehub.kinds import load_kinds
from corehub.landing import withdrawal

KINDS = """models:
  - name: bv_payments
    config:
      meta:
        kind: {name: payments, history: true, whole_file: true, after: [funds], waits_for: [funds], check: paid.sql}
    columns: [{name: fund, data_type: varchar}, {name: amount, data_type: double}]
  - name: bv_funds
    config: {meta: {kind: {name: funds, key: [fund], on_retraction: unused.sql}}}
    columns: [{name: fund, data_type: varchar}]
"""
FILES = {
    "dbt_project.yml": "name: ours",
    "models/kinds.yml": KINDS,
    "checks/paid.sql": """select source_line as line, 'no fund ' || fund || '.' as message from incoming
        where fund not in (select fund from raw.funds where _is_current)""",
    "checks/unused.sql": """select 'it has payments.' as message from raw.funds semi join raw.payments using (fund)
        where _delivery_no in (select delivery_no from retracting)""",
}


@pytest.fixture
def hub(hub):
    for name, text in FILES.items():
        (hub.root / name).parent.mkdir(exist_ok=True)
        (hub.root / name).write_text(text)
    hub.configure(feeds={"payments": {"kind": "payments"}, "funds": {"kind": "funds"}})
    hub.drop("funds", "1.csv", "fund\na\n")
    return hub


def outcomes(hub):
    return hub.land().rows("select file_name, message from ledger.present where kind = 'payments' order by 1")


def test_a_checked_file_waits_for_the_kind_that_it_needs(hub):
    hub.drop("payments", "1.csv", "fund,amount\na,1\n")
    hub.drop("payments", "2.csv", "fund,amount\na,2\nb,3\nc,4\n")
    assert outcomes(hub) == [("1.csv", None), ("2.csv", "2.csv, line 3: no fund b. 1 more line has a fault.")]
    hub.drop("funds", "2.csv", "fund\nb\nc\n")
    assert outcomes(hub) == [("1.csv", None), ("2.csv", None)]


@pytest.mark.parametrize(
    ("check", "why"),
    [
        ("select nope from incoming", '"nope" not found'),
        ("select 1 as line", "no column `message`"),
        ("select fund::integer as message from incoming", "Conversion Error"),
    ],
)
def test_a_broken_check_stops_only_its_own_file_until_it_is_corrected(hub, check, why):
    (hub.root / "checks" / "paid.sql").write_text(check)
    hub.drop("payments", "1.csv", "fund,amount\na,1\n")
    assert why in outcomes(hub)[0][1]
    (hub.root / "checks" / "paid.sql").write_text(FILES["checks/paid.sql"])
    assert outcomes(hub) == [("1.csv", None)]


def test_history_outlives_cleanup_and_can_refuse_a_retraction(hub):
    hub.drop("payments", "1.csv", "fund,amount\na,1\n")
    hub.land().drop("payments", "1.csv", "fund,amount\na,1\na,2\n")
    with warehouse.write(hub.land().home) as db:
        assert withdrawal.cleanup(db, load_kinds(hub.root)) == 0
        with pytest.raises(UsageError, match="cannot be retracted: it has payments"):
            withdrawal.retract(db, load_kinds(hub.root), "funds", "1.csv")
    assert hub.rows("select amount, _is_current from raw.payments order by all") == [(1, False), (1, True), (2, True)]


@pytest.mark.parametrize(
    ("mistake", "why"),
    [
        (("paid.sql", "payed.sql"), "payed.sql cannot be read"),
        (("after: [funds]", "after: [fund]"), 'Did you mean "funds"'),
        (("key: [fund]", "after: [payments]"), "each land after the other"),
    ],
)
def test_a_wrong_declaration_is_named(hub, mistake, why):
    (hub.root / "models" / "kinds.yml").write_text(KINDS.replace(*mistake))
    with pytest.raises(UsageError, match=why):
        load_kinds(hub.root)
