{# `settled`, `complete`, `not_yet_known` or `before_data`, for a whole day. Each argument is a SQL expression. #}
{% macro coverage_state(feed, kind, day) -%}
    coalesce((
        select case
            when {{ corehub.to_utc('(' ~ day ~ ')::date') }} < _from then 'before_data'
            when {{ corehub.to_utc('(' ~ day ~ ')::date + 1') }} <= _settled then 'settled'
            when {{ corehub.to_utc('(' ~ day ~ ')::date + 1') }} <= _complete then 'complete'
        end
        from (
            {# Renamed, so that the caller's own columns can never be taken for these. #}
            select source_feed, data_kind, data_from, complete_until, settled_until
            from {{ ref('corehub', 'feed_coverage') }}
        ) as _coverage (_feed, _kind, _from, _complete, _settled)
        where _feed = {{ feed }} and lower(_kind) = lower({{ kind }})
    ), 'not_yet_known')
{%- endmacro %}
