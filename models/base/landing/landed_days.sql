-- depends_on: {{ ref('landing') }}
with dated as (
    select
        null::integer as delivery_no,
        null::varchar as data_kind,
        null::date as event_date,
        null::varchar as event_date_text,
        null::boolean as is_current
    where false
    {% for node in (graph.nodes.values() if execute else []) if node.config.meta.get('kind') is mapping %}
        {% set kind = node.config.meta.kind %}
        {% if kind.get('event_date') %}
            union all
            select
                _delivery_no as delivery_no,
                {{ adapter.quote(kind.data_kind) if kind.get('data_kind') else 'null' }} as data_kind,
                {{ adapter.quote(kind.event_date) }}::date as event_date,
                {{ adapter.quote(kind.event_date ~ '_text') }} as event_date_text,
                _is_current as is_current
            from raw.{{ adapter.quote(kind.name) }}
        {% endif %}
    {% endfor %}
)

select
    delivery_no,
    data_kind,
    event_date,
    count(*) filter (is_current) as current_records,
    count(event_date_text) > count(event_date) as has_unreadable_date
from dated
group by delivery_no, data_kind, event_date
