{% snapshot skill_snapshot %}

    select * from {{ ref('skill_snapshot_due') }}

{% endsnapshot %}
