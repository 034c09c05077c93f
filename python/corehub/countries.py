"""The names and codes of ISO 3166 countries."""

import pyarrow as pa
import pycountry

_FIELDS = ("alpha_2", "alpha_3", "name", "official_name", "common_name")


def country_spellings() -> pa.Table:
    return pa.Table.from_pylist(
        [
            {"spelling": spelling, "country_code": country.alpha_2}
            for country in pycountry.countries
            for spelling in sorted({getattr(country, field) for field in _FIELDS if hasattr(country, field)})
        ]
    )
