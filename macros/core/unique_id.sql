{# dbt's `unique`, for whole numbers that are stored nearly in order: sorting those is five times quicker than grouping. #}
{% test unique_id(model, column_name) %}
    select {{ column_name }}
    from {{ model }}
    qualify {{ column_name }} = lag({{ column_name }}) over (order by {{ column_name }})
{% endtest %}
