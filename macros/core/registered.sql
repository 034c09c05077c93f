{#
    A table whose rows keep their id for ever. The model selects every row that should exist, with its `unique_key`;
    only the differences are written, so an unchanged row keeps its AssetId and --full-refresh has nothing to add.
    The contract lists the id first (unless the key is the id) and ends with AssetId and CreatedDateTime.
    The ids of removed rows wait in `state`, for the day that their key comes back.
#}
{% materialization registered, adapter='duckdb' %}
    {% set relation = this.incorporate(type='table') %}
    {% set key = config.require('unique_key') %}
    {% set columns = model.columns.keys() | list %}
    {% set id = columns[0] if columns[0] not in key else none %}
    {% set values = columns | reject('in', [id, 'AssetId', 'CreatedDateTime']) | list %}
    {% set retired = 'state.' ~ adapter.quote('retired_' ~ model.name) %}

    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
    {% do get_assert_columns_equivalent(
        'select ' ~ ('0::bigint as ' ~ id ~ ', ' if id else '')
        ~ '*, uuid() as AssetId, now()::timestamp as CreatedDateTime from (\n' ~ sql ~ '\n)'
    ) %}
    {% do corehub.registered_table(relation, retired, id, key) %}

    {% call statement('main', fetch_result=true) %}
        {{ corehub.registered_differences(relation, id, key, values) }};
        select count(*) from _differences
    {% endcall %}
    {% set written = load_result('main').data[0][0] %}
    {% call statement('write') %}
        {% if written %}{{ corehub.registered_write(relation, retired, id, key, values) }};{% endif %}
        drop table _differences
    {% endcall %}
    {% do store_raw_result('main', message='OK ' ~ written, code='OK', rows_affected=written) %}

    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {{ adapter.commit() }}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{# Makes the table. When the contract has changed, every id is retired first and so comes back with its row. #}
{% macro registered_table(relation, retired, id, key) %}
    {% set definition = get_table_columns_and_constraints() %}
    {% set signature = local_md5(definition.split() | join(' ')) %}
    {% set exists = load_cached_relation(relation) is not none %}
    {% call statement('signature', fetch_result=true) %}
        select signature from state.registered where model = '{{ model.name }}'
    {% endcall %}
    {% if not exists or load_result('signature').data != [(signature,)] %}
        {% set kept = ([id] + key + ['CreatedDateTime']) | join(', ') if id %}
        {% call statement('create') %}
            {% if exists and id %}
                insert into {{ retired }} select {{ kept }} from {{ relation }} anti join {{ retired }} using ({{ id }});
            {% endif %}
            create or replace table {{ relation }} {{ definition }};
            {% if id %}create table if not exists {{ retired }} as select {{ kept }} from {{ relation }};{% endif %}
            insert or replace into state.registered values ('{{ model.name }}', '{{ signature }}')
        {% endcall %}
    {% endif %}
{% endmacro %}


{% macro registered_differences(relation, id, key, values) %}
    create or replace temp table _differences as
    select
        fresh.*,
        stored.rowid as _row,
        {% if id %}stored.{{ id }} as _id,{% endif %}
        stored.CreatedDateTime as _created
    from (select *, true as _is_wanted from (
        {{ sql }}
    )) as fresh
    full join {{ relation }} as stored on {{ corehub.all_equal('fresh', 'stored', key) }}
    where _is_wanted is null or _row is null or not ({{ corehub.all_equal('fresh', 'stored', values) }})
{% endmacro %}


{% macro registered_write(relation, retired, id, key, values) %}
    select error('{{ model.name }} selects two rows with the same {{ key | join(", ") }}')
    from _differences where _is_wanted group by {{ key | join(', ') }} having count(*) > 1;

    {% if id %}
        insert into {{ retired }}
        select {{ id }}, {{ key | join(', ') }}, CreatedDateTime
        from {{ relation }} anti join {{ retired }} using ({{ id }})
        where rowid in (select _row from _differences where _is_wanted is null);

        set variable last_id = (
            select coalesce(max({{ id }}), 0)
            from (select {{ id }} from {{ relation }} union all select {{ id }} from {{ retired }})
        );
    {% endif %}

    delete from {{ relation }} where rowid in (select _row from _differences where _row is not null);

    insert into {{ relation }} by name
    select
        {% for column in values %}fresh.{{ column }}, {% endfor %}
        {% if id %}
            {# New ids follow the order of the file and the key, so that the same input always draws the same ones. #}
            coalesce(_id, retired.{{ id }}, getvariable('last_id') + row_number() over (
                order by
                    coalesce(_id, retired.{{ id }}) is not null,
                    {% for column in (['SourceId', 'SourceLine'] if 'SourceLine' in values else []) + key -%}
                        fresh.{{ column }}{{ ', ' if not loop.last }}
                    {%- endfor %}
            )) as {{ id }},
        {% endif %}
        {{ corehub.asset_id() }} as AssetId,
        coalesce(_created, {% if id %}retired.CreatedDateTime, {% endif %}{{ corehub.utc_now() }}) as CreatedDateTime
    from _differences as fresh
    {% if id %}left join {{ retired }} as retired on {{ corehub.all_equal('fresh', 'retired', key) }}{% endif %}
    where _is_wanted
{% endmacro %}


{% macro all_equal(left, right, columns) -%}
    {% for column in columns -%}
        {{ left }}.{{ column }} is not distinct from {{ right }}.{{ column }}{{ ' and ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
