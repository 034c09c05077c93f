{% snapshot coverage_history %}

    select
        *,
        '{{ corehub.run_id() }}'::uuid as computed_in
    from {{ ref('coverage_by_kind') }}

{% endsnapshot %}
