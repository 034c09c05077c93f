import duckdb


def test_the_examples_deans_see_five_instances_with_some_people_masked(example):
    with duckdb.connect(example.home.published / "deans.duckdb", read_only=True) as db:
        query = "select count(distinct instance), count(race) > 0, bool_or(race_masked) from slate_person"
        assert db.execute(query).fetchall() == [(5, True, True)]


def test_the_data_test_stops_a_build_in_which_a_masked_race_shows(example_copy):
    with duckdb.connect(example_copy.home.warehouse) as db:
        db.execute("""
            update interface.slate_person set race = 'White' where mask_reason in ('possible_match', 'undated_term');
            update interface.slate_person set race_masked = false where mask_reason = 'no_application'""")
    printed = example_copy.dbt("test", "--select", "race_is_shown_only_after_its_release", expect=1)
    assert "Got 3 results" in printed


def test_an_id_is_traced_in_each_instance_and_on_to_its_destination(example):
    printed = example.corehub("trace", "slate_person", "00001")
    assert printed.count("deans.slate_person") == 5
    assert "tuv_person" in printed
