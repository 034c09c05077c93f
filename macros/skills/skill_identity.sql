{# Ids are derived, not drawn, so that a view can give them and no rebuild can change them. #}
{% macro derived_id(columns) -%}
    md5(to_json([{% for column in columns %}{{ column }}::varchar{{ ', ' if not loop.last }}{% endfor %}]))::uuid
{%- endmacro %}

{# A snapshot's turn in its skill's history, as one number. Revision 0 is just before the release. #}
{% macro skill_turn(release_id, revision) -%}
    ({{ release_id }}::bigint * 4294967296 + {{ revision }})
{%- endmacro %}

{# A turn that never comes. #}
{% macro never() -%}
    9223372036854775807
{%- endmacro %}

{# Sorted keys, no whitespace and no needless escapes. DuckDB escapes control codes in upper case; RFC 8785 in lower. #}
{% macro skill_payload(name, description) -%}
    {% set json = "to_json({'description': " ~ description ~ ", 'name': " ~ name ~ "})::varchar" %}
    if(
        contains({{ json }}, '\u00'),
        array_to_string(list_transform(
            regexp_extract_all({{ json }}, '\\u00..|\\.|[^\\]+'), lambda part: if(part ^@ '\u00', lower(part), part)
        ), ''),
        {{ json }}
    )
{%- endmacro %}
