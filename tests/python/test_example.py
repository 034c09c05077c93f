def test_a_row_is_traced_to_its_file_line_and_run(example):
    [(person, line)] = example.rows("""
        select PersonId, SourceLine from Core.Person join Core.Source using (SourceId)
        where FeedName = 'texas_roster' order by PersonId limit 1""")
    printed = example.corehub("trace", "Person", str(person))
    assert "roster.xlsx" in printed
    assert f"line           {line}\n" in printed
    assert str(example.value("select arg_min(RunId, Id) from SoFlow.Log")) in printed
