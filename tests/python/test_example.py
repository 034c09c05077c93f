import json


def test_a_row_is_traced_to_its_file_line_and_run(example):
    [(person, line)] = example.rows("""
        select PersonId, SourceLine from Core.Person join Core.Source using (SourceId)
        where FeedName = 'texas_roster' order by PersonId limit 1""")
    printed = example.corehub("trace", "Person", str(person))
    assert "roster.xlsx" in printed
    assert f"line           {line}\n" in printed
    assert str(example.value("select arg_min(RunId, Id) from SoFlow.Log")) in printed


def test_a_file_is_published_only_to_the_tables_that_hold_its_rows(example):
    def published_to(table, row_id):
        return json.loads(example.corehub("trace", table, row_id, "--json"))[0]["published_to"]

    assert published_to("GMS.Entries", "1") == ["board.daily_records"]
    assert "deans.slate_person" in published_to("slate_person", "00001")
