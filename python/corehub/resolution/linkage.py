"""The model in Splink's terms, and the SQL that Splink writes for it."""

from math import log2
from typing import Any

from splink import SettingsCreator
from splink.internals.comparison_vector_values import compute_comparison_vector_values_sql
from splink.internals.dialects import SplinkDialect
from splink.internals.predict import predict_from_comparison_vectors_sqls
from splink.internals.settings import Settings

from corehub.resolution.model import FIELDS, Model, comparisons
from corehub.resolution.statements import read_sql


def splink_settings(model: Model, dialect: str = "duckdb") -> Settings:
    return SettingsCreator(
        link_type="dedupe_only",
        probability_two_random_records_match=model.prior,
        comparisons=[_comparison(name, model) for name in comparisons()],
        additional_columns_to_retain=["is_estimated", "is_initial"],
        retain_matching_columns=False,
        retain_intermediate_calculation_columns=True,
    ).get_settings(dialect)


def _comparison(name: str, model: Model) -> dict[str, Any]:
    declared = comparisons()[name]
    levels = [{"sql_condition": declared["missing"], "label_for_charts": "Missing", "is_null_level": True}]
    for level, m, u in zip(declared["levels"], model.m[name], model.u[name], strict=True):
        levels.append(
            {
                "sql_condition": level.get("when", "else"),
                "label_for_charts": level["label"],
                "m_probability": m,
                "u_probability": u,
                "tf_adjustment_column": level.get("by", declared.get("by")) if "when" in level else None,
            }
        )
    return {"output_column_name": name, "comparison_levels": levels}


def levels_sql(settings: Settings) -> str:
    """From `pairs_to_score` to the level that each comparison takes."""
    vectors = compute_comparison_vector_values_sql(settings._columns_to_select_for_comparison_vector_values)
    return f"with __splink__df_blocked as (\n{read_sql('compare_pairs')}\n)\n{vectors}"


def prediction_sql(settings: Settings) -> str:
    steps = predict_from_comparison_vectors_sqls(
        settings.column_info_settings.unique_id_input_columns,
        settings.core_model_settings,
        SplinkDialect.from_string(settings._sql_dialect_str),
        retain_intermediate_calculation_columns=True,
        training_mode=True,
        additional_columns_to_retain=settings._additional_columns_to_retain,
    )
    named = ", ".join(f"{step['output_table_name']} as ({step['sql']})" for step in steps)
    return (
        f"with __splink__df_comparison_vectors as ({levels_sql(settings)}), {named} select * from __splink__df_predict"
    )


def scoring_sql(model: Model, dialect: str = "duckdb") -> str:
    """From `pairs_to_score` to the columns of state.profile_pair, and Splink's match_weight."""
    settings = splink_settings(model, dialect)
    parts = {each.output_column_name: each._match_weight_columns_to_sum for each in settings.comparisons}
    parts["last_name"] += parts["name_order"]
    weights = [f"cast(if(gamma_{name} < 0, null, {' + '.join(parts[name])}) as float) as {name}" for name in FIELDS]
    packed = " + ".join(f"(gamma_{name} + 1) * {32**at}" for at, name in enumerate(comparisons()))
    kin = [f"when {gamma} then {weight}" for gamma, weight in enumerate(kin_weights(model))]
    return f"""
        select unique_id_l as left_id, unique_id_r as right_id, {", ".join(weights)},
            cast(case gamma_first_name {" ".join(kin)} end as float) as kin_name, {packed} as levels,
            is_initial_l or is_initial_r as is_name_vague, is_estimated_l or is_estimated_r as is_date_vague,
            match_weight
        from ({prediction_sql(settings)})"""


def kin_weights(model: Model) -> list[float]:
    """What each level of the first name says for one person against two relatives. Splink counts from the last."""
    levels = zip(comparisons()["first_name"]["levels"], model.m["first_name"], model.u["first_name"], strict=True)
    return [log2(m / level.get("kin", u)) for level, m, u in levels][::-1]
